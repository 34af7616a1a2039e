import { Chips } from "../../controls/Chips";
import { Switch } from "../Switch";
import { spoken } from "../sheet";
import type { Easel } from "../studio";
import type { Pen } from "./Drawing";

/** What a click on the board does. */
export type Tool = "holes" | Pen | { zone: string };

interface Props {
  easel: Easel;
  tool: Tool;
  mirror: boolean;
  onTool: (tool: Tool) => void;
  onMirror: (mirror: boolean) => void;
}

const PENS: [Tool, string][] = [
  ["draw", "Draw"],
  ["move", "Move"],
  ["erase", "Erase"],
];

export function Tools({ easel: { studio }, tool, mirror, onTool, onMirror }: Props) {
  const zones = studio?.canvas?.zones ?? [];
  const tools: [Tool, string][] = [
    ...(studio?.form === "graph" ? PENS : [["holes", "Cut holes"] as [Tool, string]]),
    ...zones.map(({ name }): [Tool, string] => [{ zone: name }, `Paint ${spoken(name)}`]),
  ];
  return (
    <div class="studio-bar">
      <Chips
        single
        label="Tool"
        options={tools.map(([it, label]) => ({ value: JSON.stringify(it), label }))}
        chosen={[JSON.stringify(tool)]}
        onPick={(value) => onTool(JSON.parse(value))}
      />
      {tool === "holes" && (
        <Switch on={mirror} onChange={onMirror}>
          Mirror
        </Switch>
      )}
    </div>
  );
}
