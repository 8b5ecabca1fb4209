import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { noSuch } from "../engine/choices.ts";
import { address } from "./shell/address.ts";
import type { Face } from "./shell/face.ts";
import { GamePage } from "./shell/game-page.tsx";
import { Notice } from "./shell/notice.tsx";
import "./shell/settings.ts";
import { Trouble } from "./shell/trouble.tsx";
import { useAwaited } from "./shell/use-awaited.ts";

// A folder with a page.tsx is a page, and one with a face.ts is a game. Each is fetched when it is
// first visited, so one game never pays for another.
const PAGES = import.meta.glob<ComponentType>("./*/page.tsx", { import: "Page" });
const FACES = import.meta.glob<Face>(["./*/face.ts", "!./shell/*"], { import: "face" });

async function pageNamed(name: string): Promise<JSX.Element> {
  const Page = await PAGES[`./${name || "home"}/page.tsx`]?.();
  if (Page) return <Page />;
  const face = await FACES[`./${name}/face.ts`]?.();
  if (face) return <GamePage game={name} face={face} />;
  const names = Object.keys({ ...FACES, ...PAGES }).map((path) => path.split("/")[1] ?? "");
  return <Trouble>{noSuch("page", name, names)}</Trouble>;
}

function Route({ name }: { name: string }): JSX.Element | null {
  const page = useAwaited(() => pageNamed(name), [name]);
  const [crash] = useErrorBoundary(reportError);
  useEffect(() => scrollTo(0, 0), []);
  if (page.error)
    return <Trouble>This page could not be fetched. Check the connection, and reload.</Trouble>;
  if (crash) return <Trouble>Something went wrong on this page. Reload to go on.</Trouble>;
  return page.value ?? null;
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
