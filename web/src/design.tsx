import { render } from "preact";
import "./design/design.css";
import { Designer } from "./design/Designer";

const root = document.getElementById("design");
if (root) {
  root.replaceChildren();
  render(<Designer />, root);
}
