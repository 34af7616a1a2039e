import type { Canvas, Man, Piece, Spot } from "../../api/schema";
import { Layout } from "../../board/layout";
import { seatOf } from "../../game/sides";

/** A column and a row, as the server counts them. */
export type Where = number[];

/** A name in the rule file, as people read it. */
export const spoken = (name: string) => name.replaceAll("-", " ");

/** A canvas, with ways to look things up in it. Spots go by their positions in its list. */
export class Sheet {
  readonly layout: Layout;
  private readonly spots: Map<string, number>;

  constructor(
    readonly canvas: Canvas,
    readonly sides: string[],
  ) {
    this.layout = new Layout(canvas.scene, 0);
    this.spots = new Map(canvas.spots.map(({ place }, index) => [`${place}`, index]));
  }

  at(spot: number): Spot {
    const found = this.canvas.spots[spot];
    if (!found) throw new RangeError(`The canvas has no spot ${spot}.`);
    return found;
  }

  spotOf(place: Where | null | undefined): number | undefined {
    return this.spots.get(`${place}`);
  }

  /** The spots of those places that it has. */
  spotsOf(places: (Where | null | undefined)[]): number[] {
    return places.flatMap((place) => this.spotOf(place) ?? []);
  }

  /** The spots, and their matches on the other side if there is a mirror. */
  reflected(spots: number[], mirror: boolean): number[] {
    return [...spots, ...this.spotsOf(mirror ? spots.map((spot) => this.at(spot).twin) : [])];
  }

  /** What is set up on each spot. */
  men(): Map<number, Man> {
    return new Map(this.canvas.spots.flatMap(({ man }, spot) => (man ? [[spot, man]] : [])));
  }

  pieceOf({ piece, owner }: Man): Piece {
    return { kind: this.canvas.pieces.find(({ name }) => name === piece)?.kind ?? -1, owner };
  }

  pictureOf(man: Man): string | undefined {
    return this.layout.pictureOf(this.pieceOf(man));
  }

  /** A piece of the first side's, unless it is neutral. */
  specimen(piece: string): Man {
    const isNeutral = this.canvas.pieces.some((it) => it.name === piece && it.is_neutral);
    return { piece, owner: isNeutral ? null : "first" };
  }

  title({ piece, owner }: Man): string {
    return owner ? `${this.sides[seatOf(owner)]} ${spoken(piece)}` : spoken(piece);
  }
}
