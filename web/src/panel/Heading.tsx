import type { ComponentChildren } from "preact";
import type { GameDetails } from "../api/types";

export function Heading({ game, children }: { game: GameDetails; children: ComponentChildren }) {
  return (
    <div class="play-heading">
      <h2>{game.name}</h2>
      <a href={`/games/${game.id}`}>Rules</a>
      <p class="muted">{children}</p>
    </div>
  );
}
