import type { Draft } from "../draft";

const LONGEST_STEM = 60;

/** Saves the rule file, under a name that any system takes. */
export async function download(draft: Draft): Promise<void> {
  const text = await draft.finalText();
  const words = draft.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
  const link = document.createElement("a");
  link.href = `data:application/toml,${encodeURIComponent(text)}`;
  link.download = `${[...words.join("-")].slice(0, LONGEST_STEM).join("")}.toml`;
  link.click();
}
