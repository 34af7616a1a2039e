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
  await designer.field("First side").fill(MARKUP);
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
