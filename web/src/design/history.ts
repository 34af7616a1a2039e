/** A text, with what undoing and redoing would bring. The nearest of each comes last. */
export interface History {
  past: string[];
  text: string;
  future: string[];
}

/** How many characters of earlier texts are kept. A browser stores about five million. */
const ROOM = 1_000_000;
const MOST_STEPS = 200;

function trimmed(past: string[]): string[] {
  let room = ROOM;
  const tooOld = past.slice(0, -1).findLastIndex(({ length }) => {
    room -= length;
    return room < 0;
  });
  return past.slice(tooOld + 1).slice(-MOST_STEPS);
}

/** `merges` makes it part of the step before. */
export function recorded({ past, text }: History, next: string, merges: boolean): History {
  return { past: merges ? past : trimmed([...past, text]), text: next, future: [] };
}

export function undone(history: History): History {
  const { past, text, future } = history;
  const earlier = past.at(-1);
  if (earlier === undefined) return history;
  return { past: past.slice(0, -1), text: earlier, future: [...future, text] };
}

export function redone({ past, text, future }: History): History {
  const back = undone({ past: future, text, future: past });
  return { past: back.future, text: back.text, future: back.past };
}
