import "./studio.css";

export { BoardStep } from "./board/BoardStep";
export { PiecesStep } from "./pieces/PiecesStep";
export { SetupStep } from "./setup/SetupStep";
