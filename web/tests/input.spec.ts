import { expect } from "@playwright/test";
import { Board } from "./board";
import { test } from "./site";

const from = (game: string, start: Record<string, string>) =>
  `/play/${game}?${new URLSearchParams(start)}`;

test("a click shows a piece's targets, and the last move and check are marked", async ({
  page,
}) => {
  const board = await Board.open(page, from("chess", { moves: "e2e4 f7f6" }));
  await board.click("g1");
  await expect(page.locator(".mark-target")).toHaveCount(3);
  await board.expectCell("f3", "empty, legal");
  await board.click("g1");
  await expect(page.locator(".mark-target")).toHaveCount(0);
  await board.click("d1", "h5");
  await expect(page.locator(".mark-last")).toHaveCount(2);
  await expect(page.locator(".mark-check")).toHaveCount(1);
  await board.expectCell("e8", "Black king, in check");
});

test("a piece is dragged from the board or from a hand", async ({ page }) => {
  const board = await Board.open(page, from("crazyhouse", { moves: "e2e4 d7d5 e4d5" }));
  await board.cell("d8").dragTo(board.cell("h5"));
  await board.expectCell("d8", "Black queen");
  await board.cell("d8").dragTo(board.cell("d5"));
  await board.settled();
  await board.button("White pawn, 1 in hand").dragTo(board.cell("e4"));
  await board.settled();
  await board.button("Black pawn, 1 in hand").click();
  await board.click("e5");
  await expect(board.moves).toHaveText(["e2e4", "d7d5", "e4d5", "d8d5", "P@e4", "P@e5"]);
});

test("the keyboard alone plays, on the board and from the list of moves", async ({ page }) => {
  const board = await Board.open(page, "/play/chess?mode=two");
  await page.getByRole("link", { name: "Rules", exact: true }).focus();
  for (const key of [
    "Tab",
    "ArrowRight",
    "Enter",
    "Escape",
    "ArrowUp",
    "Enter",
    "ArrowUp",
    "ArrowUp",
    "Space",
  ]) {
    await page.keyboard.press(key);
  }
  await expect(board.cell("b4")).toBeFocused();
  await expect(page.locator(".mark-focus").first()).toBeVisible();
  await expect(board.status).toContainText("Black to move");
  await page.keyboard.press("Tab");
  await page.keyboard.type("knight g8 to f");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(board.moves).toHaveText(["b2b4", "g8f6"]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a finger taps and drags, and the page neither scrolls nor overflows", async ({ page }) => {
    const board = await Board.open(page, "/play/chess?mode=two");
    await board.cell("e2").tap();
    await board.cell("e4").tap();
    await expect(board.status).toContainText("Black to move");
    const screen = await page.context().newCDPSession(page);
    for (const [type, cell] of [
      ["touchStart", "e7"],
      ["touchMove", "e6"],
      ["touchMove", "e5"],
    ] as const) {
      const touchPoints = [await board.centre(board.cell(cell))];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect(page.locator(".dragged")).toBeVisible();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(board.moves).toHaveText(["e2e4", "e7e5"]);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([
      0, 360,
    ]);
  });
});

test("a promotion is chosen, or cancelled", async ({ page }) => {
  const board = await Board.open(
    page,
    from("chess", { position: "7k/P6p/8/8/8/8/8/K7 w - - 0 1" }),
  );
  await board.click("a7", "a8");
  await page.keyboard.press("Escape");
  await board.expectCell("a7", "White pawn");
  await board.click("a7", "a8");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /knight/ })
    .click();
  await board.expectCell("a8", "White knight");
});

test("a move of several steps is entered one at a time, and can be cancelled", async ({ page }) => {
  const board = await Board.open(page, "/play/amazons?mode=two");
  await board.click("d1", "d7");
  await board.expectCell("d7", "White amazon");
  await expect(board.moves).toHaveCount(0);
  await board.button("Cancel the move").click();
  await board.expectCell("d1", "White amazon");
  await board.click("d1", "d6", "g6");
  await expect(board.moves).toHaveText(["d1d6,g6"]);
});

test("a compulsory capture is named", async ({ page }) => {
  const board = await Board.open(page, from("draughts", { moves: "c3d4 f6e5" }));
  await expect(board.status).toContainText(/compulsory|must/i);
  await board.click("a3", "b4");
  await expect(board.moves).toHaveCount(2);
  await board.click("d4", "f6");
  await board.expectCell("e5", "empty");
});

test("a man in a mill is protected, and the page says so", async ({ page }) => {
  const board = await Board.open(page, from("mill", { moves: "a1 b2 d1 d2 c5 a7 e5 f2xc5" }));
  await board.click("g1", "d2");
  await expect(page.locator(".status-notice")).toContainText(/mill/i);
  await board.expectCell("d2", "Dark man");
  await board.click("a7");
  await expect(board.moves.last()).toHaveText("g1xa7");
});

test("a forced pass is announced and played", async ({ page }) => {
  const board = await Board.open(page, from("reversi", { moves: "d3 c3 b3 b2 f5 a3 a1" }));
  await board.click("c1");
  await expect(board.moves.last()).toHaveText("pass");
  await expect(board.status).toContainText(/pass/);
  await expect(board.status).toContainText("Light to move");
});

test("a click anywhere in a file drops a disc there", async ({ page }) => {
  const board = await Board.open(page, "/play/four-in-a-row?mode=two");
  await board.click("c6", "c1");
  await expect(board.moves).toHaveText(["c1", "c2"]);
});

for (const [reducedMotion, isAnimated] of [
  ["no-preference", true],
  ["reduce", false],
] as const) {
  test(`a move shows before the next frame, unconfirmed (motion: ${reducedMotion})`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const board = await Board.open(page, from("reversi", { moves: "" }));
    await page.route("**/view", () => {});
    const shown = await page
      .locator("[data-target=true]")
      .first()
      .evaluate(async (cell: HTMLElement) => {
        cell.click();
        await new Promise(requestAnimationFrame);
        const pieces = [...document.querySelectorAll(".piece")];
        return {
          pieces: pieces.length,
          isAnimated: pieces.some((it) => it.getAnimations().length > 0),
        };
      });
    expect(shown).toEqual({ pieces: 5, isAnimated });
    await expect(board.moves).toHaveCount(1);
  });
}
