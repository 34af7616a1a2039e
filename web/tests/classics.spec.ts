import { expect } from "@playwright/test";
import { Adviser, Board } from "./board";
import { test } from "./site";

const CLASSICS = [
  "chess",
  "reversi",
  "draughts",
  "mill",
  "dots-and-boxes-3x3",
  "five-in-a-row",
  "four-in-a-row",
];

/** An uneven match ends soon. */
const LEVELS = { first: 6, second: 1 };

for (const game of CLASSICS) {
  test(`${game} is played to its end through the board`, async ({ page }) => {
    const board = await Board.open(page, `/play/${game}?mode=two`);
    const adviser = new Adviser(page, game);
    const moves: string[] = [];
    let view = await adviser.view(moves);
    while (!view.outcome) {
      const next = await adviser.suggest(moves, LEVELS[view.to_move]);
      if (!view.forced_pass) await adviser.enter(board, view, next.move);
      moves.push(next.move);
      view = next.view;
      await board.moves.nth(moves.length - 1).waitFor();
    }
    await expect(board.status).toContainText(view.outcome.sentence);
    await expect(board.moves).toHaveText(moves);
    await expect(page.locator(".piece")).toHaveCount(view.pieces.length);
    await expect(page.locator("circle.mark-win")).toHaveCount(view.outcome.cells.length);

    await board.button("Play again").click();
    await expect(board.moves).toHaveCount(0);
  });
}
