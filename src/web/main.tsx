import { render } from "preact";
import "./shell/styles/tokens.css";
import "./shell/styles/parts.css";
import { App } from "./app.tsx";

render(<App />, document.getElementById("app") ?? document.body);
