import type { Control, Controls, Setting } from "../../api/schema";
import type { Path } from "../values";

/** A setting for something that has no description of its own: an item of a list, or an entry. */
function bare(key: string, label: string, control: Control): Setting {
  return { key, label, help: "", default: null, optional: false, control };
}

function childOf({ control, label }: Setting, key: string): Setting | undefined {
  switch (control.kind) {
    case "table":
      return control.settings.find((it) => it.key === key);
    case "pair":
      return control.parts.find((it) => it.key === key);
    case "list":
      return bare(key, `${label} ${Number(key) + 1}`, control.item);
    case "map":
      return bare(key, key, control.value);
    default:
      return undefined;
  }
}

export function settingAt({ settings }: Controls, path: Path): Setting | undefined {
  const file = bare("", "", { kind: "table", settings });
  return path.reduce<Setting | undefined>((parent, key) => parent && childOf(parent, key), file);
}
