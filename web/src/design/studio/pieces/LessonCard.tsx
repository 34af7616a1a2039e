import { useLayoutEffect, useRef } from "preact/hooks";
import type { Lesson, Offer } from "../../../api/schema";
import { Button } from "../../../panel/Button";
import { Chips } from "../../controls/Chips";

interface Props {
  title: string;
  /** What has been chosen so far, which the offer may not show yet. */
  lesson: Lesson;
  offer: Offer;
  onChange: (lesson: Lesson) => void;
  onTeach: () => void;
  onCancel: () => void;
}

/** The sentences that could describe the move to a clicked cell. */
export function LessonCard({ title, lesson, offer, onChange, onTeach, onCancel }: Props) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    card.current?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
    return () => void (opener instanceof HTMLElement && opener.focus());
  }, []);
  const choice = (
    key: "way" | "spread" | "use",
    label: string,
    options: { value: string; label: string }[],
  ) => {
    const chosen = options.find(({ value }) => value === lesson[key])?.value ?? offer.lesson[key];
    return (
      options.length > 0 && (
        <Chips
          single
          label={label}
          options={options}
          chosen={[`${chosen}`]}
          onPick={(value) => onChange({ ...lesson, [key]: value })}
        />
      )
    );
  };
  const press = (event: KeyboardEvent) => {
    if (event.key === "Escape") onCancel();
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      onTeach();
    }
  };
  return (
    <section ref={card} class="studio-lesson" aria-label="A new move" onKeyDown={press}>
      <h3>{title}</h3>
      {choice("way", "How it gets there", offer.ways)}
      {choice("spread", "In which directions", offer.spreads)}
      {choice("use", "What for", offer.uses)}
      <p class="studio-sentence" role="status">
        {offer.sentence} {offer.is_known && <b>It has this move already.</b>}
      </p>
      <div class="actions studio-actions">
        <Button primary disabled={offer.is_known} onClick={onTeach}>
          Teach this move
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </section>
  );
}
