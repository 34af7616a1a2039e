import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens to the window for as long as the component is mounted. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Name]) => latest.current(event);
    addEventListener(name, hear);
    return () => removeEventListener(name, hear);
  }, [name]);
}
