import { useState } from "preact/hooks";
import type { Practice, Reached } from "../../../api/schema";
import { cellIn, type Place } from "../../../board/entry";
import type { Point } from "../../../board/layout";
import { outlines } from "../../../board/Marks";
import { Dragged, Surface } from "../Surface";
import { type Sheet, spoken, type Where } from "../sheet";
import { useStroke } from "../stroke";

interface Props {
  sheet: Sheet;
  piece: string;
  practice?: Practice;
  from?: Where;
  /** The cell of the lesson under way. */
  to?: Where;
  busy: boolean;
  onStand: (place: Where) => void;
  onAim: (place?: Where) => void;
}

type Deeds = Pick<Reached, "moves" | "captures">;

const MEANINGS: [Deeds, string][] = [
  [{ moves: true, captures: true }, "moves or captures"],
  [{ moves: true, captures: false }, "only moves"],
  [{ moves: false, captures: true }, "only captures"],
];

const meaningOf = (reached: Deeds) =>
  MEANINGS.find(([it]) => it.moves === reached.moves && it.captures === reached.captures)?.[1];

/** A dot, a ring or a cross, each with a pale edge to show on any board. */
function Mark({
  deeds,
  at,
  isNew,
  scale = 1,
}: {
  deeds: Deeds;
  at: Point;
  isNew?: boolean;
  scale?: number;
}) {
  const shape = deeds.moves
    ? "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0"
    : "M-14-14L14 14M14-14L-14 14";
  return (
    <g
      class="studio-reach"
      data-new={isNew}
      data-solid={deeds.moves && deeds.captures}
      transform={`translate(${at.x} ${at.y}) scale(${scale})`}
    >
      <path d={shape} />
      <path d={shape} />
    </g>
  );
}

/** The piece alone on the board, with its reach. A click on another cell starts a lesson. */
export function Teaching({ sheet, piece, practice, from, to, busy, onStand, onAim }: Props) {
  const { layout } = sheet;
  const [isLifted, setLifted] = useState(false);
  const man = sheet.specimen(piece);
  const [home, target] = [sheet.spotOf(from), sheet.spotOf(to)];
  const placeAt = (place: Place | null) => sheet.canvas.spots[cellIn(place) ?? -1]?.place;
  const stand = (place?: Where) => {
    setLifted(false);
    if (place) onStand(place);
  };
  const { hover, stroke, handlers } = useStroke({
    canDrag: (place) => cellIn(place) === home,
    onDrag: ({ over }) => stand(placeAt(over)),
    onTap(place) {
      if (cellIn(place) === home) setLifted(!isLifted);
      else if (isLifted) stand(placeAt(place));
      else if (man.owner) onAim(cellIn(place) === target ? undefined : placeAt(place));
    },
  });

  const reach = new Map(practice?.reach.map((it) => [sheet.spotOf(it.place), it]));
  const screens = sheet.spotsOf(practice?.screens ?? []);
  const men = new Map(
    screens.map((spot) => [spot, { ...man, owner: "second" as const }] as const),
  ) as ReturnType<Sheet["men"]>;
  if (home !== undefined) men.set(home, man);
  const scale = Math.min(1, Math.max(...layout.at(0).hit.map(({ y }) => y)) / 50);
  const prompt = () => {
    if (isLifted) return `Click where the ${spoken(piece)} should stand.`;
    if (to) return "Blue marks show what the new move adds.";
    return man.owner
      ? `Click a cell to teach the ${spoken(piece)} to go there.`
      : "A neutral piece does not move.";
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it listens for its cells.
    <div
      class="studio studio-canvas"
      data-dragging={stroke !== null}
      onKeyDown={(event) => event.key === "Escape" && (isLifted ? setLifted(false) : onAim())}
      {...handlers}
    >
      <p class="studio-bar studio-prompt" aria-live="polite">
        {prompt()}
      </p>
      <Surface
        sheet={sheet}
        men={men}
        faint={stroke && home !== undefined ? [...screens, home] : screens}
        held={isLifted ? home : undefined}
        lit={[cellIn(stroke?.over ?? hover)]}
        grips={home === undefined ? [] : [home]}
        busy={busy}
        describe={(spot) => {
          const reached = reach.get(spot);
          return [
            spot === home && spoken(piece),
            screens.includes(spot) && "a piece to hop over",
            reached && meaningOf(reached),
          ];
        }}
        under={target !== undefined && outlines(layout, [target], "studio-aim", {})}
        over={[...reach].map(
          ([spot, it]) =>
            spot !== undefined && (
              <Mark key={spot} deeds={it} at={layout.at(spot)} isNew={it.is_new} scale={scale} />
            ),
        )}
      />
      <ul class="hint studio-caption studio-legend" aria-label="What the marks mean">
        {MEANINGS.map(([deeds, meaning]) => (
          <li key={meaning}>
            <svg viewBox="-25 -25 50 50" aria-hidden="true">
              <Mark deeds={deeds} at={{ x: 0, y: 0 }} />
            </svg>
            {meaning}
          </li>
        ))}
        <li>Drag the piece to try another cell.</li>
      </ul>
      {stroke && <Dragged sheet={sheet} man={man} point={stroke.point} />}
    </div>
  );
}
