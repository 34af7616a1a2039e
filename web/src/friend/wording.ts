import type { FriendGame, Side } from "../api/types";
import { otherSeat, seatOf } from "../game/sides";

/** How the game ended, where the rules did not end it. The past tense suits plural names too. */
export function endingOf({ result }: FriendGame, sides: string[]): string | undefined {
  if (!result || result.reason === "rules") return undefined;
  if (result.winner == null) return "Drawn by agreement.";
  const winner = seatOf(result.winner);
  const how = result.reason === "time" ? "ran out of time" : "resigned";
  return `${sides[winner]} won: ${sides[otherSeat(winner)]} ${how}.`;
}

export function resultOf({ result }: FriendGame): string {
  if (!result) return "*";
  return result.winner == null ? "1/2-1/2" : result.winner === "first" ? "1-0" : "0-1";
}

export function invitationOf(game: FriendGame, seat: Side | null): string | undefined {
  if (game.status !== "waiting") return undefined;
  return seat === null ? "You are invited to play." : "Waiting for your friend…";
}

export function offerOf(game: FriendGame, seat: Side | null, sides: string[]): string | undefined {
  const [by, what] = game.result ? [game.rematch_offer, "a rematch"] : [game.draw_offer, "a draw"];
  if (by == null || game.rematch) return undefined;
  return by === seat ? `You have offered ${what}.` : `${sides[seatOf(by)]} offered ${what}.`;
}

export function summaryOf({ clock }: FriendGame): string {
  if (!clock) return "Between friends, with no clock";
  return `Between friends, ${clock.initial_seconds / 60} min + ${clock.increment_seconds} s a move`;
}
