import { h } from "preact";
import { Setting } from "../controls/Setting";
import { Step, type StepProps } from "../Step";

const stepFor =
  (key: string) =>
  ({ draft }: StepProps) =>
    h(Step, { children: h(Setting, { draft, path: [key] }) });

export const BoardStep = stepFor("board");
export const PiecesStep = stepFor("pieces");
export const SetupStep = stepFor("setup");
