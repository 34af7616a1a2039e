import type { Gesture, Man } from "../../../api/schema";
import type { Sheet } from "../sheet";

export const isSameMan = (one?: Man | null, other?: Man | null) =>
  Boolean(one) && one?.piece === other?.piece && one?.owner === other?.owner;

const opposite = ({ piece, owner }: Man): Man => ({
  piece,
  owner: owner && (owner === "first" ? "second" : "first"),
});

/** The set-up as it should be after some gestures, to show until the server has answered. */
export function foresee(sheet: Sheet, gestures: Gesture[]): Map<number, Man> {
  const men = sheet.men();
  const twinOf = (spot: number) => sheet.spotOf(sheet.at(spot).twin) ?? spot;
  const isMatched = (spot: number) => {
    const man = men.get(spot);
    return man !== undefined && isSameMan(opposite(man), men.get(twinOf(spot)));
  };
  const stand = (spot: number, man: Man | null, mirror: boolean) => {
    if (man) {
      if (mirror) men.set(twinOf(spot), opposite(man));
      men.set(spot, man);
    } else {
      if (mirror && isMatched(spot)) men.delete(twinOf(spot));
      men.delete(spot);
    }
  };
  for (const it of gestures) {
    if (it.do === "clear-setup") men.clear();
    if (it.do === "stand")
      for (const spot of sheet.spotsOf(it.places)) stand(spot, it.man, it.mirror);
    if (it.do !== "shift") continue;
    const [from = -1, to] = sheet.spotsOf([it.from, it.to]);
    const man = men.get(from);
    if (!man || to === undefined) continue;
    const mirror = it.mirror && isMatched(from);
    stand(from, null, mirror);
    stand(to, man, mirror);
  }
  return men;
}
