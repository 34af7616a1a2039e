import "./reading.css";

export { FirstReading } from "./FirstReading";
export { Measurement } from "./Measurement";
