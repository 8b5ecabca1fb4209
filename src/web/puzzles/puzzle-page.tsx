import type { ComponentType, JSX } from "preact";
import { noSuch } from "../../engine/errors.ts";
import { catalogue } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { address } from "../shell/address.ts";
import { Trouble } from "../shell/trouble.tsx";

/** A page about the puzzle that the address names, or about the first if it names none. */
export function PuzzlePage({
  Content,
}: {
  Content: ComponentType<{ info: GameInfo }>;
}): JSX.Element {
  const puzzles = catalogue.filter(({ isPuzzle }) => isPuzzle);
  const asked = address.value.query.get("game");
  const info = puzzles.find(({ id }) => id === (asked ?? id));
  if (info) return <Content key={info.id} info={info} />;
  const names = puzzles.map(({ id }) => id);
  return <Trouble>{noSuch("puzzle", asked, names)}</Trouble>;
}
