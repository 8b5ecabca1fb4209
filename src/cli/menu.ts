import { runTerminal } from "../terminal/app.ts";
import { UsageError } from "./failure.ts";
import { hasFullScreen, homeArcade } from "./surroundings.ts";

export async function menu(): Promise<void> {
  if (!hasFullScreen()) {
    throw new UsageError(
      'The menu needs a terminal. Try "gridcade play bubbles --plain", or see "gridcade --help".',
    );
  }
  await runTerminal(await homeArcade());
}
