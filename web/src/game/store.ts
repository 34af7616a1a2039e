import { useLayoutEffect, useReducer } from "preact/hooks";

/** State that outlives a render, and tells its listeners when it changes. */
export class Store<State> {
  private listeners = new Set<() => void>();

  constructor(public state: State) {}

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}

export function useStore<State>(store: Store<State>): State {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(() => redraw(null)), [store]);
  return store.state;
}
