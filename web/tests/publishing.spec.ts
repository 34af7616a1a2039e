import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe";
import { Board } from "./board";
import { Designer } from "./designer";
import { test } from "./site";

const MARKUP = `<i id="bad">x</i><img src=x>&amp;"'`;

/** Goes by the shelf to a game's page. */
async function findOnShelf(page: Page, name: string): Promise<void> {
  await page.goto("/shelf");
  await page.getByRole("link", { name, exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

async function publishAs(designer: Designer, handle: string): Promise<string> {
  await designer.press("Publish");
  await designer.signUp(handle);
  return designer.publish();
}

/** Measures until the first run is in. */
async function measure(designer: Designer): Promise<void> {
  const card = designer.page.getByRole("region", { name: "Score" });
  await designer.button("Measure", card).click();
  await expect(card).toContainText(/± \d\.\d+/, { timeout: 120_000 });
}

test("a line game is built from a blank board, played, measured and published", async ({
  page,
  anotherBrowser,
}) => {
  const designer = new Designer(page);
  const { board } = designer;
  await page.goto("/design");
  await page.getByRole("link", { name: "A blank board" }).click();
  await expect(designer.soundness).toContainText("to mend");
  await designer.resize(4, 4);
  await designer.turnTo("Pieces");
  await designer.button("Add a piece").click();
  await designer.button("Stone", designer.dialog).click();
  await designer.turnTo("Rules");
  await designer.addRule("Gravity");
  await (await designer.addRule("Line")).getByRole("spinbutton").fill("3");
  await designer.rename("Short Drop");
  await expect(designer.english).toContainText("three or more");

  await designer.button("Watch a typical game").click();
  await expect(board.status).toContainText(/wins|draw/, { timeout: 60_000 });
  await designer.button("Back to designing").click();
  await designer.button(/^Play/).click();
  const [yours, over] = [page.getByText("Your move"), designer.button("Play again")];
  for (
    let moves = 0;
    await yours
      .or(over)
      .waitFor()
      .then(() => yours.isVisible());
    moves++
  ) {
    await page.locator("[data-target=true]").first().click();
    await expect(
      board.moves
        .nth(2 * moves + 1)
        .or(over)
        .first(),
    ).toBeVisible();
  }
  await expect(board.status).toContainText(/wins|draw/);

  await measure(designer);
  await expectAccessible(page);
  await publishAs(designer, "liner");
  const visitor = await anotherBrowser();
  await findOnShelf(visitor, "Short Drop");
  await expect(visitor.getByRole("main")).toContainText("4 squares wide and 4 high");
});

test("a chess variant gets a new piece, and is played, measured and published", async ({
  page,
  anotherBrowser,
}) => {
  const designer = await Designer.open(page, "template=small-chess");
  const { board } = designer;
  await designer.turnTo("Pieces");
  await designer.button("Add a piece").click();
  await designer.dialog.getByRole("searchbox").fill("kangaroo");
  await designer.button(/^kangaroo icon$/i).click();
  await page.getByRole("gridcell", { name: /kangaroo/ }).click();
  await board.click("a1", "a3");
  await designer.panel.getByLabel(/^Leaps/).check();
  await designer.button("Teach this move").click();
  await expect(board.cell("c1")).toHaveAccessibleName(/moves or captures/);
  await designer.turnTo("Set-up");
  await designer.button("White kangaroo").dragTo(board.cell("b1"));
  await board.expectCell("b6", "Black kangaroo");
  await designer.turnTo("Rules");
  await (await designer.addRule("Move limit")).getByRole("spinbutton").fill("8");
  await designer.rename("Kangaroo Chess");

  await designer.button(/^Play/).click();
  await board.click("b1", "b3");
  await expect(board.moves).toHaveText(["b1b3", /\w/]);
  await measure(designer);
  await publishAs(designer, "hopper");

  const visitor = await anotherBrowser();
  await findOnShelf(visitor, "Kangaroo Chess");
  await visitor.locator('main a[href^="/play/"]').first().click();
  const theirs = new Board(visitor);
  await theirs.click("b1", "b3");
  await expect(theirs.moves).toHaveText(["b1b3", /\w/]);
});

test("a draft is kept on signing up, and saves from two places never overwrite", async ({
  page,
  anotherBrowser,
}) => {
  const here = await Designer.open(page, "template=line-game");
  await here.rename("Kept");
  await here.press("Save");
  expect(await here.signUp("saver")).not.toBe("");
  await here.dialog.waitFor({ state: "detached" });
  await expect(page.getByText("Saved to your account")).toBeVisible();

  const there = await Designer.open(await anotherBrowser(), "template=blank");
  await there.press("Publish");
  await expect(there.dialog).toContainText("Mend it first");
  await there.button("Close").click();
  await there.press("Save");
  await there.signIn("saver", "not the password");
  await expect(there.dialog.getByRole("alert")).toBeVisible();
  await there.signIn("saver");
  await expect(there.page.getByText("Saved to your account")).toBeVisible();
  await there.page.goto("/design");
  await there.page.getByRole("link", { name: "Kept" }).click();
  await there.rename("Changed there");
  await there.page.keyboard.press("ControlOrMeta+s");
  await expect(there.page.getByText("Saved to your account")).toBeVisible();

  await here.rename("Changed here");
  await here.press("Save");
  await here.button("Save this as a copy").click();
  await here.dialog.waitFor({ state: "detached" });
  await page.getByRole("link", { name: "All drafts" }).click();
  await expect(page.locator(".design-drafts li")).toHaveText([
    /^Changed hereIn your account/,
    /^Changed thereIn your account/,
    /^My gameIn your account/,
  ]);
});

test("an owner adds a version, and anyone else makes a fork", async ({ page, anotherBrowser }) => {
  const owner = await Designer.open(page, "game=dots-and-boxes-3x3");
  await owner.rename("Pens");
  const first = await publishAs(owner, "owner");
  await owner.rename("Better Pens");
  await owner.press("Publish");
  await expect(owner.dialog.getByLabel("A new version")).toBeChecked();
  await owner.dialog.getByLabel("What changed").fill("A better name");
  await expectAccessible(page);
  await page.goto(await owner.publish());
  await expect(page.getByRole("main")).toContainText("A better name");
  await page.goto(first);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pens");

  const other = new Designer(await anotherBrowser());
  await findOnShelf(other.page, "Better Pens");
  await other.page.locator('main a[href^="/design?game="]').first().click();
  await other.rename("Borrowed Pens");
  await other.press("Publish");
  await other.signUp("forker");
  await expect(other.dialog).toContainText("credits Better Pens");
  await expect(other.dialog.getByLabel("A new version")).toHaveCount(0);
  await other.page.goto(await other.publish());
  await expect(other.page.getByRole("link", { name: "Better Pens" }).first()).toBeVisible();
});

test("markup in names and descriptions stays text, shared or published", async ({
  page,
  anotherBrowser,
}) => {
  const expectText = async (shown: Page, text = MARKUP) => {
    await expect(shown.getByRole("main")).toContainText(text);
    await expect(shown.locator('#bad, img[src="x"]')).toHaveCount(0);
  };
  const designer = await Designer.open(page, "game=dots-and-boxes-3x3");
  await designer.rename(MARKUP);
  await designer.field("Description").fill(`About ${MARKUP}`);
  await page.getByRole("textbox", { name: "First side" }).fill(MARKUP);
  await expect(designer.english).toContainText(MARKUP);
  await expect(page).toHaveTitle(`${MARKUP} · Designer · Boardwright`);
  expect((await designer.download()).name).toBe("i-id-bad-x-i-img-src-x-amp.toml");
  await designer.button(/^Play/).click();
  await designer.board.settled();
  await expectText(page);

  await designer.press("Share");
  await designer.button("Create the link").click();
  const link = await designer.dialog.getByLabel("Link to this draft").inputValue();
  await designer.button("Close").click();
  const visitor = await anotherBrowser();
  await visitor.goto(link);
  await expectText(visitor, `About ${MARKUP}`);
  await visitor.locator('main a[href^="/design?game="]').first().click();
  await expect(new Designer(visitor).title).toHaveText(MARKUP);

  const address = await publishAs(designer, "marker");
  for (const own of ["/design", "/account"]) {
    await page.goto(own);
    await expectText(page);
  }
  for (const open of ["/", "/shelf", address]) {
    await visitor.goto(open);
    await expectText(visitor);
  }
  await Board.open(visitor, address.replace("/games/", "/play/"));
  await expectText(visitor);
});
