import { connect } from "./connect.ts";
import { hasFullScreen } from "./environment.ts";
import { UsageError } from "./failure.ts";
import { playFullScreen } from "./full-screen.ts";

export async function menu(server?: string): Promise<void> {
  if (!hasFullScreen()) {
    throw new UsageError(
      'The menu needs a terminal. Try "gridcade play bubbles --plain", or see "gridcade --help".',
    );
  }
  const client = server === undefined ? undefined : await connect(server);
  await playFullScreen(undefined, { client });
}
