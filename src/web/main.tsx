import { render } from "preact";
import "./shell/styles/tokens.css";
import "./shell/styles/parts.css";
import { App } from "./app.tsx";
import { refresh } from "./shell/arcade.ts";
import { catchFocus, guardInput } from "./shell/input-guards.ts";
import { followSettings } from "./shell/settings.ts";
import { surviveTranslation } from "./shell/translation.ts";

/** Lets a page settle before any work in the background. */
const SETTLING_TIME = 500;

function keepOffline(): void {
  // If even this cannot be fetched, the copy waits for the next visit.
  import("./offline/register.ts").then(
    ({ installUntilDone }) => installUntilDone(),
    () => undefined,
  );
}

const root = document.getElementById("app") ?? document.body;
// Over plain http there are no service workers. The app draws nothing until its first page is ready.
if (import.meta.env.PROD && "serviceWorker" in navigator)
  new MutationObserver((_, observer) => {
    observer.disconnect();
    setTimeout(keepOffline, SETTLING_TIME);
  }).observe(root, { childList: true });
// Not awaited: it may fetch code that imports from this file's bundle, and each would wait for the other.
void refresh().then(() => {
  followSettings();
  guardInput();
  render(<App />, root);
  surviveTranslation(root, catchFocus);
});
