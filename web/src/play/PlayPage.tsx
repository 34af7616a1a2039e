import { useLayoutEffect, useState } from "preact/hooks";
import type { GameDetails } from "../api/types";
import { useStore } from "../game/store";
import { Heading } from "../panel/Heading";
import { Share } from "../panel/Share";
import { LocalGame } from "./LocalGame";
import { type Sitting, save } from "./sitting";

interface Props {
  game: GameDetails;
  first: Sitting;
  inviting: boolean;
}

/** A local game that the browser remembers, and that can be passed on as a link. */
export function PlayPage({ game, first, inviting }: Props) {
  const [sitting, setSitting] = useState(first);
  const { line } = sitting;
  const { outcome } = useStore(line);
  const played = line.moves.join(" ");
  const [playedOnArrival] = useState(played);
  useLayoutEffect(() => {
    if (!sitting.borrowed || played !== playedOnArrival) save(game.id, sitting);
  }, [sitting, played, outcome]);

  return (
    <LocalGame
      game={game}
      sitting={sitting}
      onNewGame={setSitting}
      inviting={inviting}
      heading={(summary) => (
        <Heading title={game.name} game={game.id}>
          {summary}
        </Heading>
      )}
    >
      <Share game={game.id} line={line} result={outcome?.result ?? "*"} />
    </LocalGame>
  );
}
