import { type Path, startsWith } from "./values";

const CONTROLS = "input, select, textarea, button:not([tabindex='-1'], .setting-reset), summary";

/** Scrolls to the control that is nearest to a path, unfolding what hides it, and focuses it. */
export function reveal(path: Path): void {
  const depth = (element: HTMLElement) => {
    const own: Path = JSON.parse(element.dataset.path ?? "[]");
    return startsWith(path, own) ? own.length : -1;
  };
  const places = [...document.querySelectorAll<HTMLElement>(".design-panel [data-path]")];
  const [place] = places.filter((it) => depth(it) >= 0).sort((a, b) => depth(b) - depth(a));
  if (!place) return;
  for (let at: HTMLElement | null = place; at; at = at.parentElement) {
    if (at instanceof HTMLDetailsElement) at.open = true;
  }
  place.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
  place.scrollIntoView({ block: "nearest" });
}
