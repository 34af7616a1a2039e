import { expect } from "@playwright/test";
import { Adviser, Board } from "../tests/board";
import { test } from "../tests/site";
import { questions, report } from "./figures";

const FRAME_MS = 16.7;

/** Clicks a cell, and gives the work done between then and the end of the next frame. */
async function timeClick(cell: HTMLElement) {
  const drawn = () => document.querySelector(".pieces")?.innerHTML;
  const afterThisTask = () =>
    new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
  const before = drawn();
  const clicked = performance.now();
  cell.click();
  // The board is redrawn in a microtask that the click has queued.
  await Promise.resolve();
  const script = performance.now() - clicked;
  const isRedrawn = drawn() !== before;
  await new Promise(requestAnimationFrame);
  const frameBegan = performance.now();
  await afterThisTask();
  return { isRedrawn, milliseconds: script + performance.now() - frameBegan };
}

for (const [id, moves] of Object.entries(questions.long_games)) {
  test(id, async ({ page }) => {
    const query = new URLSearchParams({ moves: moves.join(" ") });
    const board = await Board.open(page, `/play/${id}?${query}`);
    const { steps } = await new Adviser(page, id).view(moves);
    const step = steps.find(
      ({ id: own, from, to, completes }) =>
        completes && from != null && !steps.some((it) => it.id !== own && it.to === to),
    );
    const cell = (index?: number | null) => page.locator(`[data-place="cell:${index}"]`);

    const times = [];
    while (times.length < questions.samples) {
      await cell(step?.from).click();
      const { isRedrawn, milliseconds } = await cell(step?.to).evaluate(timeClick);
      expect(isRedrawn).toBe(true);
      times.push(milliseconds);
      await board.settled();
      await board.button("Undo").click();
      await board.settled();
    }
    report(`ms to draw a person's move, ${moves.length} moves into ${id}`, times, FRAME_MS);
  });
}
