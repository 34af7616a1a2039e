import { useId } from "preact/hooks";
import type { Form } from "../../../api/schema";
import { NumberInput } from "../../controls/NumberInput";
import { Problems, placeOf } from "../../controls/Problems";
import type { Easel } from "../studio";

const hexagons = (...centres: string[]) =>
  centres.map((centre) => `M${centre}m0-4.6l4 2.3v4.6l-4 2.3l-4-2.3v-4.6z`).join("");
const dots = (...centres: string[]) =>
  centres.map((centre) => `M${centre}m-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0`).join("");

/** Each shape's name, and a sketch of it on a square of side 32. */
const FORMS: Record<Form, [string, string]> = {
  squares: ["Squares", "M4 4h24v24H4zM12 4v24M20 4v24M4 12h24M4 20h24"],
  rhombus: ["Hexes", hexagons("16 9.1", "24 9.1", "12 16", "20 16", "8 22.9", "16 22.9")],
  hexagon: [
    "Hexagon",
    hexagons("12 9.1", "20 9.1", "8 16", "16 16", "24 16", "12 22.9", "20 22.9"),
  ],
  triangle: ["Triangle", hexagons("16 9.1", "12 16", "20 16", "8 22.9", "16 22.9", "24 22.9")],
  graph: [
    "Points and lines",
    `M6 6h20v20H6zM6 6l20 20M26 6L6 26${dots("6 6", "26 6", "16 16", "6 26", "26 26")}`,
  ],
  dots: [
    "Dots and boxes",
    `M6 26V16h10v10H6M16 16V6h10${dots("6 6", "16 6", "26 6", "6 16", "16 16", "26 16", "6 26", "16 26", "26 26")}`,
  ],
};

/** The board's shape and size. */
export function Shape({ easel: { draft, studio, pending, make } }: { easel: Easel }) {
  const id = useId();
  const form = pending.findLast((it) => it.do === "reshape")?.form ?? studio?.form;
  const dimensions = studio?.dimensions ?? [];
  const size =
    pending.findLast((it) => it.do === "resize")?.size ?? dimensions.map((it) => it.value);
  return (
    <>
      <fieldset class="studio-forms" {...placeOf(["board", "shape"])}>
        <legend>Shape</legend>
        {Object.entries(FORMS).map(([value, [title, sketch]]) => (
          <label key={value} class="studio-tile">
            <input
              type="radio"
              name={id}
              checked={value === form && (studio?.canvas !== null || value !== "graph")}
              onChange={() => make({ do: "reshape", form: value as Form })}
            />
            <svg viewBox="0 0 32 32" aria-hidden="true">
              <path d={sketch} />
            </svg>
            {title}
          </label>
        ))}
      </fieldset>
      {dimensions.length > 0 && (
        <div class="pair" {...placeOf(["board", "size"])}>
          {dimensions.map(({ label, most }, index) => (
            <div key={label} class="setting">
              <label class="setting-label" for={`${id}-${index}`}>
                {label}
              </label>
              <NumberInput
                id={`${id}-${index}`}
                value={size[index]}
                min={1}
                max={most}
                onChange={(count) =>
                  count > 0 && make({ do: "resize", size: size.with(index, count) })
                }
              />
            </div>
          ))}
        </div>
      )}
      {["shape", "outline", "size"].map((key) => (
        <Problems key={key} draft={draft} path={["board", key]} />
      ))}
    </>
  );
}
