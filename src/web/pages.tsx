import type { ComponentType, JSX } from "preact";
import { noSuch } from "../engine/errors.ts";
import { catalogue } from "../games/catalogue.ts";
import { arcade } from "./shell/arcade.ts";
import { Trouble } from "./shell/trouble.tsx";

// A folder with a page.tsx is a page, which is fetched when it is first visited.
const PAGES = import.meta.glob<ComponentType>("./*/page.tsx", { import: "Page" });

/** Any page but a game's. */
export async function otherPage(name: string): Promise<JSX.Element> {
  const fetchPage = PAGES[`./${name || "home"}/page.tsx`];
  if (fetchPage) {
    // A review or a replay leads back to its result, where the name may still be asked for.
    const isAside = name === "review" || name === "replay";
    const [Page] = await Promise.all([fetchPage(), isAside || arcade.settle()]);
    return <Page />;
  }
  const pages = Object.keys(PAGES).map((path) => path.split("/")[1] ?? "");
  const names = [...catalogue.map(({ id }) => id), ...pages];
  return <Trouble>{noSuch("page", name, names)}</Trouble>;
}
