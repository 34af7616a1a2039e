import type { TargetedMouseEvent } from "preact";
import { Store } from "../game/store";

type Parameters = Record<string, string>;

const linkTo = (parameters: Parameters) =>
  `/design?${new URLSearchParams(parameters)}`.replace(/\?$/, "");

/** The page's address. Each visit opens what it names; amending it opens nothing. */
class Address extends Store<{ visit: number; search: string }> {
  constructor() {
    super({ visit: 0, search: location.search });
    // Following a link within the page, such as the one that skips the header, is no visit.
    addEventListener("popstate", () => location.search !== this.state.search && this.arrive());
  }

  get parameters(): Partial<Parameters> {
    return Object.fromEntries(new URLSearchParams(this.state.search));
  }

  go(parameters: Parameters): void {
    history.pushState(null, "", linkTo(parameters));
    scrollTo(0, 0);
    this.arrive();
  }

  amend(parameters: Partial<Parameters>): void {
    const given = Object.entries(parameters).filter((it): it is [string, string] => Boolean(it[1]));
    history.replaceState(null, "", linkTo(Object.fromEntries(given)));
    this.update({ search: location.search });
  }

  /** The props of a link that is followed without loading the page again. */
  link(parameters: Parameters) {
    const onClick = (event: TargetedMouseEvent<HTMLAnchorElement>) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      this.go(parameters);
    };
    return { href: linkTo(parameters), onClick };
  }

  private arrive(): void {
    this.update({ visit: this.state.visit + 1, search: location.search });
  }
}

export const address = new Address();
