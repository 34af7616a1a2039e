import { Designer } from "../tests/designer";
import { test } from "../tests/site";
import { report } from "./figures";

const EDITS = 9;

/** Types a number, and gives the times until the English says it and a reading of it is shown. */
async function timeEdit(field: HTMLInputElement, value: string) {
  const until = (isShown: () => boolean | undefined) =>
    new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isShown()) return;
        observer.disconnect();
        resolve(performance.now() - typed);
      });
      observer.observe(document.body, { subtree: true, attributes: true, characterData: true });
    });
  const part = (name: string) => document.querySelector(`[aria-label="${name}"]`);
  const typed = performance.now();
  field.value = value;
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
  const feedback = await until(() => part("The rules in English")?.textContent?.includes(value));
  const reading = await until(() => part("First reading")?.ariaBusy === "false");
  return { feedback, reading };
}

for (const id of ["four-in-a-row", "chess", "shogi"]) {
  test(`designing ${id}`, async ({ page }) => {
    const designer = await Designer.open(page, `game=${id}&step=rules`);
    const field = (await designer.addRule("Move limit")).getByRole("spinbutton").first();
    await designer.settled();
    await page.locator('[aria-label="First reading"][aria-busy=false]').waitFor();

    const times = [];
    for (let edit = 0; edit < EDITS; edit++) {
      times.push(await field.evaluate(timeEdit, `${901 + edit}`));
    }
    const [feedback, reading] = [times.map((it) => it.feedback), times.map((it) => it.reading)];
    report(`ms from an edit of ${id} to its feedback`, feedback, 50);
    report(`ms from an edit of ${id} to its first reading`, reading, 1000);
  });
}
