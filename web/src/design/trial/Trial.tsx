import { useState } from "preact/hooks";
import { type CallOptions, Refusal } from "../../api/client";
import type { GameDetails } from "../../api/types";
import { Line } from "../../game/line";
import { Heading } from "../../panel/Heading";
import { LocalGame } from "../../play/LocalGame";
import { readSetup } from "../../play/setup";
import type { Sitting } from "../../play/sitting";
import { useAnswer } from "../answer";
import { workshop } from "../api";
import type { Draft } from "../draft";
import { Frame } from "./Frame";

/** The last game played, which goes on for as long as the rules stay the same. */
export interface TrialMemory {
  rules?: string;
  sitting?: Sitting;
}

interface Props {
  draft: Draft;
  memory: TrialMemory;
}

async function resume(text: string, earlier: Line | undefined): Promise<Line> {
  try {
    if (earlier && !earlier.state.outcome) return await Line.open({ text }, earlier);
  } catch (error) {
    // The same rules can write their moves differently, as when a piece gets another symbol.
    if (!(error instanceof Refusal)) throw error;
  }
  return Line.open({ text });
}

/** The draft against the computer. While it has problems, its last playable version. */
export function Trial({ draft, memory }: Props) {
  const { lastPlayable: text, review } = draft.state;
  const open = async (options: CallOptions) => {
    const rules = review.identity ?? `${text}`;
    const earlier = memory.rules === rules ? memory.sitting?.line : undefined;
    const [game, line] = await Promise.all([
      workshop.game(`${text}`, options),
      resume(`${text}`, earlier),
    ]);
    options.signal?.throwIfAborted();
    const sitting = { line, setup: readSetup(game, memory.sitting?.setup ?? {}), borrowed: false };
    Object.assign(memory, { rules, sitting });
    return { text, game, sitting };
  };
  const { answer, refusal } = useAnswer(text, open);
  const title = review.playable ? "Your game" : "The last version that worked";
  return (
    <Frame label="Play" refusal={refusal}>
      {answer && <Game key={answer.text} {...answer} memory={memory} title={title} />}
    </Frame>
  );
}

interface GameProps extends Omit<Props, "draft"> {
  game: GameDetails;
  sitting: Sitting;
  title: string;
}

function Game({ game, sitting: first, memory, title }: GameProps) {
  const [sitting, setSitting] = useState(first);
  return (
    <LocalGame
      game={game}
      sitting={sitting}
      onNewGame={(next) => {
        memory.sitting = next;
        setSitting(next);
      }}
      heading={(summary) => <Heading title={title}>{summary}</Heading>}
    />
  );
}
