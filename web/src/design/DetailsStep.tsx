import { Setting, Settings } from "./controls/Setting";
import { partOf } from "./parts";
import { Step, type StepProps } from "./Step";

const FIRST = ["name", "description", "sides"];
const LOOKS = ["surface", "pieces", "pattern"];
/** The piece picker sets these. */
const ICONS = ["icons", "game-icons"];

/** What a game is called and how it looks, and any setting that no other step has. */
export function DetailsStep({ draft }: StepProps) {
  const keys = draft.controls.settings.map(({ key }) => key);
  const elsewhere = keys.filter((key) => partOf([key]) !== "details");
  return (
    <Step>
      {FIRST.map((key) => (
        <Setting key={key} draft={draft} path={[key]} />
      ))}
      <details class="more">
        <summary>Credit and notes</summary>
        <Settings draft={draft} path={[]} except={[...FIRST, "appearance", ...elsewhere]} />
      </details>
      <h3>Appearance</h3>
      <p class="hint">It changes nothing in play. What is not set is chosen to suit the rules.</p>
      {LOOKS.map((key) => (
        <Setting key={key} draft={draft} path={["appearance", key]} />
      ))}
      <details class="more">
        <summary>Colours and markings</summary>
        <Settings draft={draft} path={["appearance"]} except={[...LOOKS, ...ICONS]} />
      </details>
    </Step>
  );
}
