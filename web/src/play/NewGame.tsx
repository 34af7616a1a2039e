import { useEffect, useState } from "preact/hooks";
import { api, Refusal } from "../api/client";
import type { GameDetails } from "../api/types";
import { seatKey } from "../friend/key";
import { otherSeat, type Seat, sideAt } from "../game/sides";
import { Dialog } from "../panel/Dialog";
import { linkToNewGame } from "./address";
import { Options } from "./Options";
import { MODES, type Mode, type Setup } from "./setup";

/** Minutes for each side, and seconds added for each move. */
const CLOCKS = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 5],
  [30, 20],
] as const;

type Clock = (typeof CLOCKS)[number] | null;

interface Props {
  game: GameDetails;
  setup: Setup;
  mode: Mode;
  /** Whether a friend can be invited. A draft has no address to send. */
  canInvite: boolean;
  /** Starts a game of the variant that is already on the board. */
  onStart: (setup: Setup) => void;
  onClose: () => void;
}

export function NewGame({ game, setup, mode: firstMode, canInvite, onStart, onClose }: Props) {
  const [mode, setMode] = useState(firstMode);
  const [variant, setVariant] = useState(game.id);
  const [sides, setSides] = useState(game.sides);
  const [side, setSide] = useState<Seat | null>(setup.seat);
  const [levels, setLevels] = useState(setup.levels);
  const [clock, setClock] = useState<Clock>(null);
  const [trouble, setTrouble] = useState("");
  const modes = Object.entries(MODES) as [Mode, string][];
  const level = levels[otherSeat(setup.seat)];

  // Variants may differ in which side moves first.
  useEffect(() => {
    if (variant === game.id) return setSides(game.sides);
    const request = new AbortController();
    api.game(variant, { signal: request.signal }).then(
      (it) => setSides(it.sides),
      () => {},
    );
    return () => request.abort();
  }, [variant]);

  const invite = async () => {
    const times = clock && { initial_seconds: clock[0] * 60, increment_seconds: clock[1] };
    const request = { game: variant, side: side === null ? null : sideAt(side), clock: times };
    const options = { key: seatKey(), onDelay: setTrouble };
    try {
      const seated = await api.createFriendGame(request, options);
      location.assign(`/friend/${seated.game.id}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setTrouble(error.message);
    }
  };

  const start = (event: Event) => {
    event.preventDefault();
    if (mode === "friend") return invite();
    const seat = side ?? (Math.random() < 0.5 ? 0 : 1);
    const chosen: Setup = { mode, seat, levels: mode === "computer" ? [level, level] : levels };
    return variant === game.id ? onStart(chosen) : location.assign(linkToNewGame(variant, chosen));
  };

  const levelOptions = (legend: string, value: number, onChange: (level: number) => void) => (
    <Options
      legend={legend}
      note={game.levels.find((it) => it.level === value)?.name}
      options={game.levels.map((it) => [it.level, `${it.level}`])}
      value={value}
      onChange={onChange}
    />
  );

  return (
    <Dialog title="New game" onClose={onClose}>
      <form onSubmit={start}>
        <Options
          legend="Opponent"
          options={modes.filter(([it]) => canInvite || it !== "friend")}
          value={mode}
          onChange={setMode}
        />
        {game.variants.length > 1 && (
          <Options
            legend="Variant"
            options={game.variants.map((it) => [it.id, it.label])}
            value={variant}
            onChange={setVariant}
          />
        )}
        {mode === "computer" && levelOptions("Level", level, (it) => setLevels([it, it]))}
        {mode === "watch" && (
          <>
            {levelOptions(`${sides[0]}’s level`, levels[0], (it) => setLevels([it, levels[1]]))}
            {levelOptions(`${sides[1]}’s level`, levels[1], (it) => setLevels([levels[0], it]))}
          </>
        )}
        {(mode === "computer" || mode === "friend") && (
          <Options<Seat | null>
            legend="Your side"
            note={`${sides[0]} moves first`}
            options={[
              [0, `${sides[0]}`],
              [1, `${sides[1]}`],
              [null, "Random"],
            ]}
            value={side}
            onChange={setSide}
          />
        )}
        {mode === "friend" && (
          <Options<Clock>
            legend="Clock"
            note="minutes each + seconds a move"
            options={[[null, "None"], ...CLOCKS.map((it): [Clock, string] => [it, it.join("+")])]}
            value={clock}
            onChange={setClock}
          />
        )}
        {trouble && (
          <p class="trouble" role="alert">
            {trouble}
          </p>
        )}
        <button type="submit" class="button primary">
          {mode === "friend" ? "Create the link" : "Start"}
        </button>
      </form>
    </Dialog>
  );
}
