import type { JSX } from "preact";
import type { Entry } from "../../games/entry.ts";
import { hrefOf } from "./address.ts";
import { Bar } from "./bar.tsx";

/** A page that says why an address cannot be opened, and offers a way on. */
export function Trouble({ children, game }: { children: string; game?: Entry }): JSX.Element {
  return (
    <div class="page">
      <Bar title="gridcade" />
      <main class="trouble card">
        <h2>That did not open</h2>
        <p role="alert">{children}</p>
        <a class="btn primary" href={hrefOf(game?.game.id ?? "")}>
          {game ? `Play ${game.title}` : "See the games"}
        </a>
      </main>
    </div>
  );
}
