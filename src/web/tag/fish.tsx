import type { JSX } from "preact";
import type { Fish } from "../../narration/players.ts";
import "./fish.css";

/** A player's picture. Their name always stands near it. */
export function Face({ fish }: { readonly fish: Fish }): JSX.Element {
  return <i class="tag-fish" data-fish={fish} />;
}
