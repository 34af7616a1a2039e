import type { Moves } from "../api/client";
import type { Setup } from "./setup";

export function linkTo(game: string, { position, moves }: Moves): string {
  const query = new URLSearchParams({ moves: moves.join(" ") });
  if (position) query.set("position", position);
  return `${location.origin}/play/${game}?${query}`;
}

export function linkToNewGame(game: string, { mode, seat, levels }: Setup): string {
  const query = new URLSearchParams({ mode, side: `${seat}`, level: levels.join(" "), moves: "" });
  return `/play/${game}?${query}`;
}

/** The game that an address spells out, if it does. */
export function movesIn(query: URLSearchParams): Moves | null {
  if (!query.has("moves") && !query.has("position")) return null;
  const moves = (query.get("moves") ?? "").split(" ").filter(Boolean);
  return { position: query.get("position") || null, moves };
}

export function setupIn(query: URLSearchParams): Partial<Record<keyof Setup, unknown>> {
  const levels = query.get("level")?.split(" ");
  return {
    ...(query.has("mode") && { mode: query.get("mode") }),
    ...(query.has("side") && { seat: query.get("side") }),
    ...(levels && { levels: [levels[0], levels.at(-1)] }),
  };
}
