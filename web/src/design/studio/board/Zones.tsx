import type { ComponentChildren } from "preact";
import type { Sharing, Side } from "../../../api/schema";
import { sideAt } from "../../../game/sides";
import { Button } from "../../../panel/Button";
import { Chips } from "../../controls/Chips";
import { Remover } from "../../controls/Collection";
import { NameInput } from "../../controls/NameInput";
import { Problems, placeOf } from "../../controls/Problems";
import { Settings } from "../../controls/Setting";
import { keysOf } from "../../values";
import { showBoard } from "../Surface";
import { Switch } from "../Switch";
import { spoken } from "../sheet";
import type { Easel } from "../studio";
import { tintOf } from "./Tints";

interface Props {
  easel: Easel;
  chosen?: string;
  /** Whose cells are painted, where each side has its own. */
  side: Side;
  onChoose: (zone?: string) => void;
  onSide: (side: Side) => void;
}

const ZONES = ["board", "zones"];
const SHADED = ["appearance", "shaded"];

const SHARINGS = [
  { value: "shared", label: "Shared", help: "The same cells count for both sides." },
  {
    value: "mirrored",
    label: "Mirrored",
    help: "Each side has the matching cells on its own end.",
  },
  { value: "separate", label: "Separate", help: "Each side has cells of its own." },
];

export function Zones(props: Props) {
  const { easel, chosen, onChoose } = props;
  const { draft } = easel;
  const names = keysOf(draft.valueAt(ZONES));
  const add = async () => {
    onChoose((await easel.make({ do: "add-zone" }))?.named ?? chosen);
    showBoard();
  };
  return (
    <div class="stack studio-zones" {...placeOf(ZONES)}>
      <h3>Zones</h3>
      <p class="hint">Cells with a name, such as a hill or a palace, for rules and moves to use.</p>
      {names.map((name, index) => {
        const swatch = <span class="studio-swatch" style={{ background: tintOf(index) }} />;
        return name === chosen ? (
          <Zone key={index} {...props} name={name} swatch={swatch} />
        ) : (
          <div key={index}>
            <button type="button" class="studio-row" onClick={() => onChoose(name)}>
              {swatch}
              {spoken(name)}
            </button>
            <Problems draft={draft} path={[...ZONES, name]} />
          </div>
        );
      })}
      <Problems draft={draft} path={ZONES} except={names} />
      <Button icon="plus" onClick={add}>
        Add a zone
      </Button>
    </div>
  );
}

function Zone({
  easel,
  name,
  swatch,
  side,
  onChoose,
  onSide,
}: Props & { name: string; swatch: ComponentChildren }) {
  const { draft, sheet } = easel;
  const path = [...ZONES, name];
  const sharing =
    easel.pending.findLast((it) => it.do === "share-zone")?.sharing ??
    sheet?.canvas.zones.find((it) => it.name === name)?.sharing;
  const shaded = (draft.valueAt(SHADED) ?? []) as string[];
  const rename = async (to: string) => {
    const renamed = await easel.make({ do: "rename-zone", zone: name, to });
    if (renamed?.named) onChoose(renamed.named);
  };
  return (
    <div class="stack studio-open" {...placeOf(path)}>
      <div class="studio-heading">
        {swatch}
        <NameInput aria-label="The zone’s name" value={spoken(name)} onChange={rename} />
        <Remover name={spoken(name)} onClick={() => draft.remove(path)} />
      </div>
      <Chips
        single
        label="Whose cells they are"
        options={SHARINGS}
        chosen={sharing ? [sharing] : []}
        onPick={(it) => easel.make({ do: "share-zone", zone: name, sharing: it as Sharing })}
      />
      {sharing === "separate" && sheet && (
        <Chips
          single
          label="The side to paint for"
          options={sheet.sides.map((it, seat) => ({
            value: sideAt(seat ? 1 : 0),
            label: `Paint for ${it}`,
          }))}
          chosen={[side]}
          onPick={(it) => onSide(it as Side)}
        />
      )}
      <Switch
        on={shaded.includes(name)}
        onChange={(on) =>
          draft.set(SHADED, on ? [...shaded, name] : shaded.filter((it) => it !== name))
        }
      >
        Shade it during play
      </Switch>
      <Problems draft={draft} path={path} />
      <details class="more">
        <summary>Its cells in words</summary>
        <Settings draft={draft} path={path} except={["mirror"]} />
      </details>
    </div>
  );
}
