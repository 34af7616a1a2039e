import type { Side } from "../api/types";

/** A side as an index into pairs: 0 moves first. */
export type Seat = 0 | 1;

export const seatOf = (side: Side): Seat => (side === "first" ? 0 : 1);
export const sideAt = (seat: Seat): Side => (seat === 0 ? "first" : "second");
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
