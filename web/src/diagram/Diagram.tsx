import { render } from "preact";
import { useState } from "preact/hooks";
import { api, Refusal } from "../api/client";
import type { GameDetails } from "../api/types";
import { REPLY_MS, useComputer, useForcedPass } from "../game/automatic";
import { LineBoard } from "../game/LineBoard";
import { Line } from "../game/line";
import { seatOf } from "../game/sides";
import { useStore } from "../game/store";
import { Button } from "../panel/Button";

/** Strong enough to punish a mistake, and quick enough to answer at once. */
const LEVEL = 6;

interface Props {
  game: GameDetails;
  line: Line;
  onClose: () => void;
}

/** The reader takes the side to move, and the computer answers unless told not to. */
function Diagram({ game, line, onClose }: Props) {
  const { view, turns } = useStore(line);
  const [start] = useState(view);
  const [replies, setReplies] = useState(true);
  const isComputers = replies && view.to_move !== start.to_move;
  useComputer(line, isComputers ? { level: LEVEL, leastMs: REPLY_MS } : null);
  useForcedPass(line, true);
  const isAtStart = turns.length === start.history.length;
  return (
    <>
      <LineBoard
        game={game}
        line={line}
        viewer={0}
        playable={!isComputers}
        you={replies ? seatOf(start.to_move) : null}
      />
      <div class="controls">
        <Button icon="undo" disabled={isAtStart} onClick={() => line.adopt(start)}>
          Reset
        </Button>
        <Button onClick={onClose}>Close</Button>
        <label>
          <input type="checkbox" checked={replies} onChange={() => setReplies(!replies)} /> The
          computer replies
        </label>
      </div>
    </>
  );
}

/** Puts a live board in the place of a figure's picture and button, until it is closed. */
export async function openDiagram(figure: HTMLElement, picture: HTMLElement, button: HTMLElement) {
  if (figure.querySelector(".diagram-live")) return;
  const root = document.createElement("div");
  root.className = "diagram-live";
  button.after(root);
  const close = () => {
    render(null, root);
    root.remove();
    picture.hidden = button.hidden = false;
    button.focus();
  };
  const { game: id = "", position, moves = "" } = figure.dataset;
  const start = { position: position || null, moves: moves.split(" ").filter(Boolean) };
  try {
    const [game, line] = await Promise.all([api.game(id), Line.open(id, start)]);
    picture.hidden = button.hidden = true;
    render(<Diagram game={game} line={line} onClose={close} />, root);
    root.scrollIntoView({ block: "nearest" });
    root.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus({ preventScroll: true });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    render(
      <p class="trouble" role="alert">
        {error.message}
      </p>,
      root,
    );
  }
}
