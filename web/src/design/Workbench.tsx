import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../game/store";
import { Button } from "../panel/Button";
import { Icon } from "../panel/Icon";
import { address } from "./address";
import { Bar } from "./bar/Bar";
import { DetailsStep } from "./DetailsStep";
import { English } from "./feedback/English";
import { Feedback } from "./feedback/Feedback";
import type { Opened } from "./keeping/opening";
import { useListener } from "./listen";
import { Notice } from "./Notice";
import { IN_ORDER, PARTS, type Part, partOf } from "./parts";
import { reveal } from "./reveal";
import { RulesStep } from "./rules/RulesStep";
import { Staging, Step, type StepProps } from "./Step";
import { BoardStep, PiecesStep, SetupStep } from "./studio";
import { TextStep } from "./text/TextStep";
import { Replay, type Showing } from "./trial/Replay";
import { Trial, type TrialMemory } from "./trial/Trial";
import type { Path } from "./values";

const VIEWS: Record<Part, ComponentType<StepProps>> = {
  board: BoardStep,
  pieces: PiecesStep,
  setup: SetupStep,
  rules: RulesStep,
  details: DetailsStep,
  text: TextStep,
};

/** What has the screen. Where there is room, the feedback is beside each of the others. */
type Pane = "step" | "feedback" | "play" | Showing;

/** A palette word that is a card opens on that card. */
function soughtOnArrival({ draft }: StepProps): Path | undefined {
  const path = ["rules", address.parameters.example ?? ""];
  return draft.valueAt(path) === undefined ? undefined : path;
}

export function Workbench({ draft, keeper, notice }: Opened & { notice: ComponentChildren }) {
  const { review, refusal, delay, lastPlayable } = useStore(draft);
  const { hasParted } = useStore(keeper);
  const [sought, setSought] = useState(() => soughtOnArrival({ draft }));
  const [step, setStep] = useState((): Part => {
    const named = IN_ORDER.find((it) => it === address.parameters.step);
    return named ?? (sought ? partOf(sought) : draft.isReadable ? "board" : "text");
  });
  const [pane, setPane] = useState<Pane>("step");
  const memory = useRef<TrialMemory>({});
  useLayoutEffect(() => keeper.start(), [keeper]);
  useListener("beforeunload", (event) => draft.state.pending > 0 && event.preventDefault());
  useEffect(() => {
    document.title = `${draft.name} · Designer · Boardwright`;
  }, [draft.name]);
  useEffect(() => sought && reveal(sought), [sought]);

  const show = (next: Pane) => {
    setPane(next);
    scrollTo(0, 0);
  };
  const turnTo = (next: Part, path?: Path) => {
    setStep(next);
    setSought(path && [...path]);
    show("step");
    address.amend({ ...address.parameters, step: next });
  };
  const next = IN_ORDER[IN_ORDER.indexOf(step) + 1];
  const View = VIEWS[step];
  const staging = {
    title: PARTS[step],
    start: review.picture && <img class="design-start" src={review.picture} alt="The start" />,
    english: <English draft={draft} />,
    onward: next && next !== "text" && (
      <button type="button" class="quiet design-onward" onClick={() => turnTo(next)}>
        Next: {PARTS[next]} <Icon name="forward" />
      </button>
    ),
  };
  const isDesigning = pane === "step" || pane === "feedback";
  const faults = review.problems.length;
  const play = () => lastPlayable !== null && show("play");
  const back = () => show("step");

  return (
    <div
      class="design"
      data-step={step}
      data-settled={draft.isSettled}
      data-pane={typeof pane === "string" ? pane : "play"}
    >
      <Bar draft={draft} keeper={keeper} onRename={() => turnTo(partOf(["name"]), ["name"])} />
      <nav class="design-tabs" aria-label="Parts of the game">
        {IN_ORDER.map((it) => (
          <button
            key={it}
            type="button"
            aria-current={isDesigning && it === step}
            onClick={() => turnTo(it)}
          >
            {PARTS[it]}
            {review.problems.some(({ path }) => partOf(path) === it) && (
              <span class="design-fault" role="img" aria-label="has a problem" />
            )}
          </button>
        ))}
      </nav>
      {isDesigning && (
        <Staging.Provider value={staging}>
          {draft.isReadable || step === "text" ? (
            <View draft={draft} sought={sought} />
          ) : (
            <Step>
              <p>The controls come back once the rule file’s text can be read.</p>
              <Button onClick={() => turnTo("text", [])}>Show the fault in the text</Button>
            </Step>
          )}
        </Staging.Provider>
      )}
      {pane === "play" && <Trial draft={draft} memory={memory.current} />}
      {typeof pane !== "string" && <Replay showing={pane} />}
      <div class="design-switch">
        {isDesigning && (
          <button type="button" aria-pressed={pane === "step"} onClick={back}>
            Design
          </button>
        )}
        <button type="button" aria-pressed={pane === "feedback"} onClick={() => show("feedback")}>
          {faults === 0 ? "How it plays" : `${faults} problem${faults > 1 ? "s" : ""}`}
          {faults > 0 && <span class="design-fault" />}
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={lastPlayable === null}
          onClick={isDesigning ? play : back}
        >
          <Icon name={isDesigning ? "play" : "edit"} />
          {isDesigning ? (
            <span>
              Play<span class="design-wide"> against the computer</span>
            </span>
          ) : (
            "Back to designing"
          )}
        </button>
      </div>
      <Feedback draft={draft} onSeek={(path) => turnTo(partOf(path), path)} onWatch={show} />
      <div class="design-notices">
        {notice}
        {refusal && (
          <Notice bad onClose={() => draft.dismissRefusal()}>
            {refusal}
          </Notice>
        )}
        {delay && <Notice>{delay}</Notice>}
        {hasParted && (
          <Notice onClose={() => keeper.dismiss()}>
            This draft was also changed in another tab. Both are kept, and this one is now a copy.
          </Notice>
        )}
      </div>
    </div>
  );
}
