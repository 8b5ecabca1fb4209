import { render } from "preact";
import "./shell/styles/tokens.css";
import "./shell/styles/parts.css";
import { App } from "./app.tsx";
import { keepOfflineOnceDrawn } from "./offline/register.ts";

const root = document.getElementById("app") ?? document.body;
if (import.meta.env.PROD) keepOfflineOnceDrawn(root);
render(<App />, root);
