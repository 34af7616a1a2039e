import { useId, useState } from "preact/hooks";
import type { Lesson } from "../../../api/schema";
import { useAnswer } from "../../answer";
import { Problems, problemsAt } from "../../controls/Problems";
import { Step, type StepProps } from "../../Step";
import { Trouble } from "../../Trouble";
import { keysOf } from "../../values";
import { studioApi } from "../api";
import { spoken, type Where } from "../sheet";
import { useEasel } from "../studio";
import { AddPiece } from "./AddPiece";
import { LessonCard } from "./LessonCard";
import { PieceCard } from "./PieceCard";
import { Teaching } from "./Teaching";

interface Session {
  piece?: string;
  /** The request to show a setting that was current when the piece was chosen. */
  sought?: unknown;
  /** Where the piece has been put. */
  from?: Where;
  lesson?: Lesson;
}

export function PiecesStep({ draft, sought }: StepProps) {
  const group = useId();
  const easel = useEasel(draft);
  const { sheet } = easel;
  const [kept, setSession] = useState<Session>({});
  const session: Session = kept.sought === sought ? kept : { piece: sought?.[1], sought };
  const names = keysOf(draft.valueAt(["pieces"]));
  const isComing =
    session.piece !== undefined &&
    !draft.isSettled &&
    draft.valueAt(["pieces", session.piece]) === undefined;
  const piece =
    names.find((name) => name === session.piece) ?? (isComing ? session.piece : names[0]);
  const choose = (piece: string) => setSession({ piece, sought });
  const amend = (change: Session) => setSession({ ...session, piece, ...change });

  const { text } = draft.state;
  const lesson = piece === session.piece ? session.lesson : undefined;
  const question = piece && { piece, from: session.from, lesson };
  const asked = useAnswer(question ? JSON.stringify(question) + text : null, async (options) => ({
    piece,
    ...(await studioApi.practice({ text, piece: piece ?? "", ...question }, options)),
  }));
  const practice = asked.answer?.piece === piece && !asked.refusal ? asked.answer : undefined;
  const stands = sheet?.spotOf(session.from) !== undefined ? session.from : practice?.from;
  const offer = lesson && practice?.offer;
  const isStale = asked.stale || draft.state.pending > 0;

  const aim = (to?: Where) =>
    amend({
      from: stands,
      lesson: to && { to, way: null, spread: null, use: lesson?.use ?? null },
    });
  const teach = () => {
    if (!piece || !stands || !lesson) return;
    easel.make({ do: "teach", piece, from: stands, lesson });
    aim();
  };
  const stage = sheet && piece && (
    <Teaching
      sheet={sheet}
      piece={piece}
      practice={practice}
      from={stands}
      to={lesson?.to}
      busy={isStale}
      onStand={(from) => amend({ from, lesson: undefined })}
      onAim={aim}
    />
  );

  if (piece && lesson && offer) {
    const cell = sheet?.layout.cells[sheet.spotOf(lesson.to) ?? -1]?.name;
    return (
      <Step stage={stage}>
        <LessonCard
          title={`How does the ${spoken(piece)} reach ${cell}?`}
          lesson={lesson}
          offer={offer}
          onChange={(lesson) => amend({ lesson })}
          onTeach={teach}
          onCancel={() => aim()}
        />
      </Step>
    );
  }
  return (
    <Step stage={stage || undefined}>
      {names.length > 0 && (
        <fieldset class="studio-tiles" aria-label="The pieces">
          {names.map((name) => (
            <label key={name} class="studio-tile">
              <input
                type="radio"
                name={group}
                checked={name === piece}
                onChange={() => choose(name)}
              />
              <img src={sheet?.pictureOf(sheet.specimen(name))} alt="" />
              <span class="studio-name">{spoken(name)}</span>
              {problemsAt({ draft, path: ["pieces", name] }).length > 0 && (
                <span class="design-fault" role="img" aria-label="has a problem" />
              )}
            </label>
          ))}
        </fieldset>
      )}
      <AddPiece easel={easel} primary={names.length === 0} onAdd={choose} />
      <Problems draft={draft} path={["pieces"]} except={names} />
      <Trouble>{piece && draft.isSettled ? asked.refusal : null}</Trouble>
      {piece && (
        <PieceCard
          easel={easel}
          piece={piece}
          moves={practice?.moves}
          stale={isStale}
          onRename={(piece) => amend({ piece })}
        />
      )}
    </Step>
  );
}
