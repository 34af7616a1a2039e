import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe";
import { Board } from "./board";
import { test } from "./site";

const READING = [
  "/",
  "/games",
  "/games?sort=score",
  "/games/mill",
  "/games/chess",
  "/how-to-play",
  "/guides",
  "/scoring",
  "/rules",
  "/palette",
  "/about",
  "/no-such-page",
];

const PLAY_PAGE_BYTES = 150_000;

async function guides(page: Page): Promise<string[]> {
  await page.goto("/guides");
  const links = page.locator('main a[href^="/guides/"]');
  const addresses = await links.evaluateAll((all: HTMLAnchorElement[]) =>
    all.map((it) => it.pathname),
  );
  expect(addresses).not.toEqual([]);
  return [...new Set(addresses)];
}

for (const address of READING) {
  test(`${address} passes axe`, async ({ page }) => {
    await page.goto(address);
    await expectAccessible(page);
  });
}

test("the guides pass axe", async ({ page }) => {
  for (const address of await guides(page)) {
    await page.goto(address);
    await expectAccessible(page);
  }
});

test("the play page, its dialogs and a friend game pass axe", async ({ page }) => {
  const board = await Board.open(page, "/play/crazyhouse?moves=e2e4+d7d5+e4d5+d8d5");
  await expectAccessible(page);
  await board.button("Share").click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(board.button("Share")).toBeFocused();
  await board.button("New game").click();
  await expectAccessible(page);
  await board.startGame([
    ["Opponent", "A friend, by link"],
    ["Clock", "5+3"],
  ]);
  await expect(board.status).toContainText("Waiting for your friend");
  await expectAccessible(page);
});

test("a diagram is played from, reset and closed", async ({ page }) => {
  await page.goto("/games/four-in-a-row");
  const figure = page.locator("figure[data-diagram]").first();
  const board = new Board(page, figure);
  await board.button("Play from here").click();
  await board.settled();
  await expectAccessible(page);
  const pieces = figure.locator(".piece");
  const before = await pieces.count();
  await figure.getByLabel("The computer replies").uncheck();
  await figure.locator("[data-target=true]").first().click();
  await expect(pieces).toHaveCount(before + 1);
  await figure.getByLabel("The computer replies").check();
  await expect(pieces).toHaveCount(before + 2);
  await board.button("Reset").click();
  await expect(pieces).toHaveCount(before);
  await board.button("Close").click();
  await expect(figure.locator(".diagram-board")).toBeVisible();
});

test("every game's board names its cells, takes a move, and is light to load", async ({ page }) => {
  const games: { id: string }[] = await (await page.request.get("/api/games")).json();
  expect(games).not.toEqual([]);
  const network = await page.context().newCDPSession(page);
  let bytes = 0;
  network.on("Network.loadingFinished", (loaded) => {
    bytes += loaded.encodedDataLength;
  });
  await network.send("Network.enable");
  for (const { id } of games) {
    await network.send("Network.clearBrowserCache");
    bytes = 0;
    const board = await Board.open(page, `/play/${id}?mode=two`);
    const source = page.getByRole("gridcell", { name: /can move$/ }).first();
    if (await source.count()) await source.click();
    while ((await board.moves.count()) === 0) {
      await page.locator('[role=gridcell][aria-label$="legal"]').first().click();
      await board.settled();
    }
    await page.waitForLoadState("networkidle");
    expect(bytes, id).toBeGreaterThan(0);
    expect(bytes, id).toBeLessThan(PLAY_PAGE_BYTES);
  }
});
