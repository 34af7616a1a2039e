import { api, type CallOptions, OFFLINE, Refusal } from "../api/client";
import type { FriendAction, FriendGame, Seated } from "../api/types";
import { Line } from "../game/line";
import { Store } from "../game/store";
import { seatKey } from "./key";

interface ConnectionState extends Seated {
  /** When `game` arrived, by `performance.now()`. Its clocks count down from then. */
  heardAt: number;
}

const RECONNECT_MS = 1000;

/** Keeps a line in step with the server's record of a friend game. */
export class Connection extends Store<ConnectionState> {
  readonly line: Line;

  constructor(seated: Seated) {
    super({ ...seated, heardAt: performance.now() });
    this.line = new Line(seated.game.game, null, seated.game.view);
    this.line.judge = async (moves, options) => {
      await this.send({ type: "move", move: moves.at(-1) ?? "", ply: moves.length - 1 }, options);
      return this.state.game.view;
    };
    this.listen();
  }

  static async open(id: string): Promise<Connection> {
    return new Connection(await api.friendGame(id, { key: seatKey() }));
  }

  async act(action: FriendAction): Promise<void> {
    try {
      await this.send(action, { onDelay: (reason) => this.line.report(reason) });
      this.line.report(null);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.line.report(error.message);
    }
  }

  private async send(action: FriendAction, options: CallOptions): Promise<void> {
    const seated = await api.act(this.state.game.id, action, { ...options, key: seatKey() });
    this.update({ seat: seated.seat });
    this.hear(seated.game);
  }

  private listen(): void {
    const stream = api.friendEvents(this.state.game.id);
    stream.onopen = () => this.line.report(null);
    stream.onmessage = (message) => this.hear(JSON.parse(message.data));
    // An EventSource gives up for good on an error page, such as a proxy's during a restart.
    stream.onerror = () => {
      stream.close();
      this.line.report(OFFLINE);
      setTimeout(() => this.listen(), RECONNECT_MS);
    };
  }

  private hear(game: FriendGame): void {
    const known = this.state.game;
    if (game.version < known.version) return;
    this.update({ game, heardAt: performance.now() });
    const hasEnded = game.status === "over" && known.status !== "over";
    if (hasEnded || game.view.history.length !== known.view.history.length)
      this.line.adopt(game.view);
  }
}
