import { listed } from "../engine/errors.ts";
import {
  CATCHES_TO_SAVE,
  canEverSpend,
  giftOf,
  guardedPresents,
  isFrozen,
  openHouses,
  POINTS,
  POWER_UP_NAMES,
  type ScoreLine,
} from "../games/tinselmoth/street.ts";
import type { RevealEvent, TinselmothEvent, TinselmothView } from "../games/tinselmoth/types.ts";
import { counted } from "./figures.ts";
import type { Narrator } from "./narrator.ts";

const SCORED: Readonly<Record<ScoreLine["kind"], readonly [one: string, many?: string]>> = {
  catch: ["catch", "catches"],
  present: ["present"],
  spareRound: ["spare round"],
  sparePowerUp: ["spare power-up"],
};

/** "3 catches", "1 spare power-up". */
export function scoreLineLabel({ kind, count }: ScoreLine): string {
  return counted(count, ...SCORED[kind]);
}

/** What the round's die means. */
export function giftSentence(view: Pick<TinselmothView, "die" | "clue" | "houses">): string {
  const gift = giftOf(view.die);
  if (gift === "tailwind") {
    return isFrozen(view) || openHouses(view).length < 2
      ? "His Tailwind is no use to him now."
      : "He has his Tailwind, and may switch to any open house.";
  }
  return gift ? `You win a ${POWER_UP_NAMES[gift]}.` : "No gift this round.";
}

export function flightSentence({ aimed, target }: RevealEvent): string {
  return aimed === target
    ? `He flew straight to ${target}.`
    : `He switched from ${aimed} to ${target}.`;
}

export function presentsSentence(reveal: RevealEvent): string {
  const found = guardedPresents(reveal).length;
  if (found > 0)
    return `You guarded ${counted(found, "bonus present")}: ${found * POINTS.present} points.`;
  const were = reveal.presents.length === 1 ? "present was" : "presents were";
  return `The bonus ${were} in ${listed(reveal.presents, "and")}.`;
}

function verdict(view: TinselmothView): string {
  return view.saved ? "Christmas is saved!" : "Christmas is not saved.";
}

/** "2 catches, 3 needed." */
export function catchesSentence({ catches }: TinselmothView): string {
  return `${counted(catches, ...SCORED.catch)}, ${CATCHES_TO_SAVE} needed.`;
}

/** Warns of a reward that too few houses are open for. It is empty if both can be used. */
export function rewardWarning(view: TinselmothView): string {
  if (view.phase !== "reward" || canEverSpend(view, "double")) return "";
  const which = canEverSpend(view, "clue") ? "A Double Block cannot" : "Neither can";
  return `${which} be used now: just ${POINTS.sparePowerUp} points.`;
}

function sentence(event: TinselmothEvent, view: TinselmothView): string {
  switch (event.type) {
    case "roll":
      return `Round ${view.round}: the die shows ${event.face}. ${giftSentence({ ...view, die: event.face, clue: null })}`;
    case "clue":
      return event.answer === "here"
        ? `He aims right here, at ${event.house}, and is frozen!`
        : `He aims ${event.answer} than ${event.house}.`;
    case "reveal":
      return `${flightSentence(event)} ${presentsSentence(event)}`;
    case "catch":
      return `Caught! House ${event.house} is safe.`;
    case "rob":
      return `He robbed house ${event.house}.`;
    case "take":
      return `You take a ${POWER_UP_NAMES[event.item]}.`;
    case "over":
      return `${verdict(view)} ${catchesSentence(view)}`;
  }
}

export const tinselmothNarrator: Narrator<TinselmothView> = {
  tagline: "Guard the presents.",
  steps: [
    {
      title: "Guard a house",
      text: "He aims at a house in secret. Half of the time he switches: next door, or anywhere with a Tailwind.",
    },
    {
      title: "Use your power-ups",
      text: "A Clue tells if he aims lower, higher or right here, which freezes him. A Double Block guards two houses.",
    },
    {
      title: "Catch him three times",
      text: "A catch makes a house safe, and wins a power-up for the next round. Three in five rounds save Christmas.",
    },
  ],
  sentence,
  verdict,
  facts: (view) => [
    { label: "Catches", value: String(view.catches) },
    { label: "Presents", value: String(view.presents) },
    { label: "Escapes", value: String(view.escapes.length) },
  ],
};
