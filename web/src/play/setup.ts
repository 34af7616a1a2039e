import type { GameDetails } from "../api/types";
import type { Seat } from "../game/sides";

export const MODES = {
  computer: "The computer",
  friend: "A friend, by link",
  two: "Two at this screen",
  watch: "Two computers",
};

export type Mode = keyof typeof MODES;

/** Who plays a game that is kept in this browser. */
export interface Setup {
  mode: Exclude<Mode, "friend">;
  /** The person's side against the computer. */
  seat: Seat;
  /** The computer's level when it plays each side. */
  levels: [number, number];
}

const FIRST_LEVEL = 3;

/** Reads a setup from an address or from storage, with defaults for whatever does not fit. */
export function readSetup(game: GameDetails, given: Partial<Record<keyof Setup, unknown>>): Setup {
  const levels = Array.isArray(given.levels) ? given.levels : [];
  const level = (seat: Seat) =>
    game.levels.find((it) => it.level === Number(levels[seat]))?.level ?? FIRST_LEVEL;
  return {
    mode: given.mode === "two" || given.mode === "watch" ? given.mode : "computer",
    seat: Number(given.seat) === 1 ? 1 : 0,
    levels: [level(0), level(1)],
  };
}

export function isComputer({ mode, seat: person }: Setup, seat: Seat): boolean {
  return mode === "watch" || (mode === "computer" && seat !== person);
}
