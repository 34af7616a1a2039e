import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** The id of the game whose rules it links to. */
  game?: string;
  children: ComponentChildren;
}

export function Heading({ title, game, children }: Props) {
  return (
    <div class="play-heading">
      <h2>{title}</h2>
      {game && <a href={`/games/${game}`}>Rules</a>}
      <p class="muted">{children}</p>
    </div>
  );
}
