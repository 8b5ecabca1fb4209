import { render } from "preact";
import "./shell/styles/tokens.css";
import "./shell/styles/parts.css";
import { App } from "./app.tsx";
import { keepOfflineOnceDrawn } from "./offline/register.ts";
import { refresh } from "./shell/arcade.ts";
import { catchFocus, guardInput } from "./shell/input-guards.ts";
import { followSettings } from "./shell/settings.ts";
import { surviveTranslation } from "./shell/translation.ts";

const root = document.getElementById("app") ?? document.body;
if (import.meta.env.PROD) keepOfflineOnceDrawn(root);
// Not awaited: it may fetch code that imports from this file's bundle, and each would wait for the other.
void refresh().then(() => {
  followSettings();
  guardInput();
  render(<App />, root);
  surviveTranslation(root, catchFocus);
});
