import "./stage.css";
import "./marks.css";
import "./panel.css";

export { BoardStep } from "./board/BoardStep";
export { PiecesStep } from "./pieces/PiecesStep";
export { SetupStep } from "./setup/SetupStep";
