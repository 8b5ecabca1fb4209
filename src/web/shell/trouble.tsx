// The pages that stand in place of what an address asks for.
import type { ComponentChildren, JSX } from "preact";
import type { GameInfo } from "../../games/entry.ts";
import { hrefOf } from "./address.ts";
import { Bar } from "./bar.tsx";

interface MessageProps {
  readonly heading: string;
  readonly title?: string;
  readonly children: ComponentChildren;
}

/** A page with one card. */
export function MessagePage({ heading, title = "gridcade", children }: MessageProps): JSX.Element {
  return (
    <div class="page paper">
      <Bar title={title} />
      <main class="trouble card">
        <h2>{heading}</h2>
        {children}
      </main>
    </div>
  );
}

interface TroubleProps {
  readonly children: string;
  readonly game?: GameInfo;
  /** By default the way on leads to the game, or else to all of them. */
  readonly way?: { readonly label: string; readonly href: string };
}

/** A page that says why an address cannot be opened, and offers a way on. */
export function Trouble({ children, game, way }: TroubleProps): JSX.Element {
  return (
    <MessagePage heading="That did not open">
      <p role="alert">{children}</p>
      <a class="btn primary" href={way?.href ?? hrefOf(game?.id ?? "")}>
        {way?.label ?? (game ? `Play ${game.title}` : "See the games")}
      </a>
    </MessagePage>
  );
}
