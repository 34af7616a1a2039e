import type { PieceOnCanvas, Reserve } from "../../../api/schema";
import { NumberInput } from "../../controls/NumberInput";
import { Switch } from "../Switch";
import { type Sheet, spoken } from "../sheet";
import type { Easel } from "../studio";

interface Props {
  easel: Easel;
  sheet: Sheet;
  mirror: boolean;
}

const MOST_IN_HAND = 255;

/** The pieces that start off the board. */
export function Reserves(props: Props) {
  return (
    <div class="stack">
      <h3>In reserve</h3>
      <p class="hint">Pieces that a side holds at the start, and may place as its move.</p>
      <ul class="studio-reserves">
        {props.sheet.canvas.pieces.map((piece) => (
          <Row key={piece.name} {...props} piece={piece} />
        ))}
      </ul>
    </div>
  );
}

function Row({ easel, sheet, mirror, piece }: Props & { piece: PieceOnCanvas }) {
  const { name } = piece;
  const stockings = easel.pending.filter((it) => it.do === "stock");
  const reserve = stockings.findLast((it) => it.piece === name)?.reserve ?? piece.reserve;
  const { endless, hands } = reserve;
  const stock = (change: Partial<Reserve>) =>
    easel.make({ do: "stock", piece: name, reserve: { ...reserve, ...change } });
  const isEven = mirror && hands[0] === hands[1];
  const counter = (holder: string, seat: number) => (
    <NumberInput
      aria-label={`${spoken(name)} in ${holder}’s hand`}
      value={hands[seat]}
      min={0}
      max={MOST_IN_HAND}
      onChange={(typed) => {
        const count = Math.min(MOST_IN_HAND, Math.max(0, typed));
        stock({ hands: isEven ? [count, count] : hands.with(seat, count) });
      }}
    />
  );
  const isCounted = !endless && !piece.is_neutral;
  return (
    <li>
      <img src={sheet.pictureOf(sheet.specimen(name))} alt="" />
      <span class="studio-name">{spoken(name)}</span>
      {isCounted && isEven && counter("each side", 0)}
      <Switch
        label={`Endless ${spoken(name)} supply`}
        on={endless}
        onChange={(endless) => stock({ endless })}
      >
        Endless
      </Switch>
      {isCounted && !isEven && (
        <div class="studio-hands">
          {sheet.sides.map((side, seat) => (
            <span key={seat}>
              <span class="hint">{side}</span>
              {counter(side, seat)}
            </span>
          ))}
        </div>
      )}
    </li>
  );
}
