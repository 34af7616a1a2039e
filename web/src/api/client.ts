import type { ComputerMove, FriendAction, GameDetails, NewFriendGame, Seated, View } from "./types";

/** A request that the server turned down, and would turn down again. */
export class Refusal extends Error {}

export interface CallOptions {
  signal?: AbortSignal;
  /** Told why an answer is late. The request is repeated until it is answered or aborted. */
  onDelay?: (reason: string) => void;
  /** The secret that holds a seat in a friend game. */
  key?: string;
}

export interface Moves {
  position: string | null;
  moves: string[];
}

const RETRY_MS = 1000;
const PASSING_FAULTS = [429, 502, 503, 504];
export const OFFLINE = "The connection is lost. Trying again…";

export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(() => (signal?.aborted ? reject(signal.reason) : resolve()), milliseconds);
  });
}

async function call<Answer>(path: string, body: unknown, options: CallOptions): Promise<Answer> {
  const { signal, onDelay, key } = options;
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  const request: RequestInit = { headers, signal };
  if (body !== undefined) {
    headers.set("Content-Type", "application/json");
    Object.assign(request, { method: "POST", body: JSON.stringify(body) });
  }
  for (;;) {
    const response = await fetch(`/api/${path}`, request).catch(() => null);
    const answer = await response?.json().catch(() => null);
    signal?.throwIfAborted();
    if (response?.ok && answer) return answer;
    if (response && !response.ok && !PASSING_FAULTS.includes(response.status)) {
      throw new Refusal(answer?.message ?? `The server answered ${response.status}.`);
    }
    onDelay?.(answer?.message ?? OFFLINE);
    await pause(Number(response?.headers.get("Retry-After")) * 1000 || RETRY_MS, signal);
  }
}

const gamePath = (id: string) => `games/${encodeURIComponent(id)}`;
const friendPath = (id: string) => `friend-games/${encodeURIComponent(id)}`;

export const api = {
  game: (id: string, options: CallOptions = {}) =>
    call<GameDetails>(gamePath(id), undefined, options),
  view: (id: string, body: Moves & { steps: number[] }, options: CallOptions) =>
    call<View>(`${gamePath(id)}/view`, body, options),
  computerMove: (id: string, body: Moves & { level: number; seed: number }, options: CallOptions) =>
    call<ComputerMove>(`${gamePath(id)}/computer-move`, body, options),
  createFriendGame: (body: NewFriendGame, options: CallOptions) =>
    call<Seated>("friend-games", body, options),
  friendGame: (id: string, options: CallOptions) =>
    call<Seated>(friendPath(id), undefined, options),
  act: (id: string, action: FriendAction, options: CallOptions) =>
    call<Seated>(`${friendPath(id)}/actions`, action, options),
  friendEvents: (id: string) => new EventSource(`/api/${friendPath(id)}/events`),
};
