import { type Moves, Refusal } from "../api/client";
import type { GameDetails } from "../api/types";
import { Line, START } from "../game/line";
import { recall, remember } from "../game/storage";
import { movesIn, setupIn } from "./address";
import { readSetup, type Setup } from "./setup";

/** A game that is played in this browser. */
export interface Sitting {
  line: Line;
  setup: Setup;
  /** Opened from a link. It replaces the game in progress only once it is played on. */
  borrowed: boolean;
}

interface Saved extends Moves {
  setup: Setup;
}

function asSaved(value: unknown): Saved | null {
  const saved = value as Saved | null;
  return Array.isArray(saved?.moves) && saved.setup ? saved : null;
}

/** The tab's history keeps the game for a reload, and storage keeps an unfinished one for later. */
export function save(game: string, { line, setup }: Sitting): void {
  const saved: Saved = { position: line.position, moves: line.moves, setup };
  history.replaceState(saved, "", location.pathname);
  if (setup.mode === "watch") return;
  const isUnderWay = saved.moves.length > 0 && !line.state.outcome;
  const fresh: Saved = { ...START, setup: { ...setup, mode: "computer" } };
  remember(`game.${game}`, isUnderWay ? saved : fresh);
}

/** Opens the game in the address, or else the one in progress, or else a new one. */
export async function openSitting(game: GameDetails, query: URLSearchParams): Promise<Sitting> {
  const saved = asSaved(history.state) ?? asSaved(recall(`game.${game.id}`));
  const linked = movesIn(query);
  const asked = setupIn(query);
  const shared = linked !== null && !asked.mode;
  if (asked.mode === "friend") delete asked.mode;
  const setup = readSetup(game, { ...saved?.setup, ...(shared && { mode: "two" }), ...asked });
  const resumed = saved?.setup.mode === setup.mode ? saved : START;
  const displaces = linked === null && resumed !== saved && Boolean(saved?.moves.length);
  const borrowed = shared || displaces;
  try {
    return { line: await Line.open(game.id, linked ?? resumed), setup, borrowed };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const line = await Line.open(game.id);
    line.report(`That game could not be opened, so this is a new one. ${error.message}`);
    return { line, setup, borrowed };
  }
}
