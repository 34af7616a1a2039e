import { useState } from "preact/hooks";
import type { Side } from "../../../api/schema";
import { Problems } from "../../controls/Problems";
import { Setting, Settings } from "../../controls/Setting";
import { Step, type StepProps } from "../../Step";
import { Losses } from "../Losses";
import { useEasel } from "../studio";
import { Drawing, type Pen } from "./Drawing";
import { Painting } from "./Painting";
import { Shape } from "./Shape";
import { type Tool, Tools } from "./Tools";
import { Zones } from "./Zones";

/** Settings that the step shows outside "More". */
const SHOWN = ["shape", "outline", "size", "joined", "zones"];
const JOINABLE = ["squares", "rhombus", "hexagon", "triangle"];

export function BoardStep({ draft, sought }: StepProps) {
  const easel = useEasel(draft, true);
  const { sheet, studio } = easel;
  const [choice, setChoice] = useState<{ tool?: Tool; sought?: unknown }>({});
  const [mirror, setMirror] = useState(false);
  const [side, setSide] = useState<Side>("first");
  const choose = (tool?: Tool) => setChoice({ tool, sought });

  const soughtZone = sought?.[1] === "zones" && sought !== choice.sought ? sought[2] : undefined;
  const wanted = soughtZone ? { zone: soughtZone } : choice.tool;
  const name = typeof wanted === "object" ? wanted.zone : undefined;
  const zone = name && draft.valueAt(["board", "zones", name]) !== undefined ? name : undefined;
  const isGraph = studio?.form === "graph";
  const pen: Pen = wanted === "move" || wanted === "erase" ? wanted : "draw";
  const tool: Tool = zone ? { zone } : isGraph ? pen : "holes";
  const joined = draft.valueAt(["board", "joined"]) as unknown[] | undefined;
  const canJoin = JOINABLE.includes(studio?.form ?? "squares") || Boolean(joined?.length);

  const tools = (
    <Tools easel={easel} tool={tool} mirror={mirror} onTool={choose} onMirror={setMirror} />
  );
  const stage = sheet && (
    <div class="studio">
      {tools}
      {isGraph && !zone ? (
        <Drawing key={pen} easel={easel} sheet={sheet} pen={pen} />
      ) : (
        <Painting easel={easel} sheet={sheet} zone={zone} side={side} mirror={mirror} />
      )}
    </div>
  );
  return (
    <Step stage={stage}>
      <Shape easel={easel} />
      {canJoin && <Setting draft={draft} path={["board", "joined"]} />}
      <Zones
        easel={easel}
        chosen={zone}
        side={side}
        onChoose={(it) => choose(it ? { zone: it } : undefined)}
        onSide={setSide}
      />
      <Problems
        draft={draft}
        path={["board"]}
        except={Object.keys(draft.valueAt(["board"]) ?? {})}
      />
      <details class="more">
        <summary>More about the board</summary>
        <Settings draft={draft} path={["board"]} except={SHOWN} />
      </details>
      <Losses easel={easel} />
    </Step>
  );
}
