// How each game shows itself outside its own page. Its optional card-art.tsx is found by its path.
import { type ComponentType, h } from "preact";
import type { GameInfo } from "../../games/entry.ts";
import "./emblem.css";

/**
 * What a card-art.tsx exports. Its stylesheet colours `[data-game="ID"]`: a `--sky` with `--on-sky`
 * for words, a `--foot` below it with a `--foot-lip`, and a `--tint` with a `--tint-lip` for figures.
 */
interface Card {
  /** A picture for a square, or a taller box. Its part with the class `hero` may break out above. */
  readonly CardArt: ComponentType;
  /** One small thing from the game, with the class `emblem`. */
  readonly Emblem: ComponentType;
  /** For a title that is too long for a column of a phone. */
  readonly shortTitle?: string;
  /** Where Play leads instead, for a player who is new to the game. */
  lessonHref?(): string | undefined;
}

const CARDS = import.meta.glob<Card>("../*/card-art.tsx", { eager: true });

/** A game without art of its own shows the arcade's logo. */
const PLAIN_CARD: Card = {
  CardArt: () => h("img", { class: "plain-card-art hero", src: "icon.svg", alt: "" }),
  Emblem: () => h("img", { class: "emblem", src: "icon.svg", alt: "" }),
};

export function cardOf({ id, title }: GameInfo): Card & { readonly shortTitle: string } {
  return { shortTitle: title, ...PLAIN_CARD, ...CARDS[`../${id}/card-art.tsx`] };
}
