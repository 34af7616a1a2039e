import type { Control } from "../../api/schema";
import { keysOf, valueIn } from "../values";

/** A value in a few words. A table gives its numbers, and whatever else is not as usual. */
export function digest(control: Control, value: unknown): string {
  const parts = (each: (key: string) => string) => keysOf(value).map(each).filter(Boolean);
  const at = (key: string) => valueIn(value, [key]);
  switch (control.kind) {
    case "table":
      return parts((key) => {
        const setting = control.settings.find((it) => it.key === key);
        if (!setting) return "";
        const { label, control: own } = setting;
        const isUsual = JSON.stringify(at(key)) === JSON.stringify(setting.default);
        if (isUsual && own.kind !== "number") return "";
        return at(key) === true ? label : `${label}: ${digest(own, at(key))}`;
      }).join(" · ");
    case "list":
      return parts((key) => digest(control.item, at(key))).join(
        control.item.kind === "table" ? "; " : ", ",
      );
    case "map":
      return parts((key) => `${key} → ${digest(control.value, at(key))}`).join("; ");
    case "toggle":
      return value ? "yes" : "no";
    default:
      return `${value}`;
  }
}
