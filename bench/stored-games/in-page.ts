// Bundled and run in the browser, on the site's own database.
import { arcade, store } from "../../src/web/shell/arcade.ts";
import { time, timeEarlyAndLate, timeImport } from "./tasks.ts";

/** From a click on an empty square of Bubbles until it is on the page and in the database. */
async function timeClick(): Promise<number> {
  const square = document.querySelector<HTMLElement>('[aria-label="d4, empty"]');
  if (!square) throw new Error("There is no empty d4 to click.");
  const shown = new Promise((resolve) =>
    new MutationObserver(resolve).observe(square, { attributeFilter: ["aria-label"] }),
  );
  return time(async () => {
    square.click();
    await Promise.all([shown, store.read("notes", "none")]);
  });
}

Object.assign(globalThis, {
  timeClick,
  timeImport: (text: string) => timeImport(arcade, store, text),
  timeEarlyAndLate: () => timeEarlyAndLate(arcade, store),
});
