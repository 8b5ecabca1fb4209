import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { catalogue, loadEntry } from "../games/catalogue.ts";
import { uiOf } from "./game-uis.ts";
import { address } from "./shell/address.ts";
import { notice } from "./shell/arcade.ts";
import { GamePage } from "./shell/game-page.tsx";
import { IconButton } from "./shell/icon.tsx";
import { shareHeight } from "./shell/share-height.ts";
import { Trouble } from "./shell/trouble.tsx";
import { useAwaited } from "./shell/use-awaited.ts";

async function pageNamed(name: string): Promise<JSX.Element> {
  if (catalogue.some(({ id }) => id === name)) {
    const [ui, entry] = await Promise.all([uiOf(name), loadEntry(name)]);
    if (ui) return <GamePage entry={entry} ui={ui} />;
  }
  // A game's first visit can do without the list of the other pages.
  return (await import("./pages.tsx")).otherPage(name);
}

function Route({ name }: { name: string }): JSX.Element | null {
  const page = useAwaited(() => pageNamed(name), [name]);
  const [crash] = useErrorBoundary(reportError);
  useEffect(() => scrollTo(0, 0), []);
  useEffect(() => {
    // A browser does not fetch a failed script again until the page is reloaded.
    const reload = (): void => location.reload();
    if (page.error) addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [page.error]);
  if (page.error)
    return <Trouble>This page could not be fetched. Check the connection, and reload.</Trouble>;
  if (crash) return <Trouble>Something went wrong on this page. Reload to go on.</Trouble>;
  return page.value ?? null;
}

function dismiss(): void {
  notice.value = null;
}

const makeRoom = (element: HTMLElement | null): (() => void) => shareHeight(element, "--notice");

/** Stays until it is dismissed, and leaves the keys with the game. */
function Notice(): JSX.Element | null {
  if (notice.value === null) return null;
  return (
    <div ref={makeRoom} class="notice">
      <p role="alert">{notice.value}</p>
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}

export function App(): JSX.Element {
  const { page } = address.value;
  return (
    <>
      <Route key={page} name={page} />
      <Notice />
    </>
  );
}
