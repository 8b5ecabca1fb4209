// What the screen says at each beat: the narrator's news, and what to do next.
import { listed } from "../../engine/errors.ts";
import { POWER_UP_NAMES, whyNotSpend } from "../../games/tinselmoth/street.ts";
import type { PowerUp, TinselmothEvent } from "../../games/tinselmoth/types.ts";
import { told } from "../../narration/narrator.ts";
import { flightSentence, tinselmothNarrator as narrator } from "../../narration/tinselmoth.ts";
import type { Story } from "./story.ts";
import type { Hand } from "./use-hand.ts";

export const CARD_KEYS: Readonly<Record<PowerUp, string>> = { clue: "C", double: "D" };

function toldOf({ view }: Story, ...types: TinselmothEvent["type"][]): string {
  return told(narrator, {
    ...view,
    events: view.events.filter(({ type }) => types.includes(type)),
  });
}

function cardPrompt({ card, first }: Hand): string {
  if (card === "clue") return "Pick a house to ask at.";
  if (!card) return "";
  return first ? "Now pick the second house." : "Pick two houses to guard.";
}

/** The line under the street, whose first part stands out. */
export function captionOf(
  story: Story,
  hand: Hand,
  isWatched: boolean,
): [lead: string, rest: string] {
  const { beat, view, reveal } = story;
  if (hand.refusal) return [hand.refusal, ""];
  if (hand.awaited) return ["", "Waiting for the server…"];
  if (beat === "flight") return ["", "Here he comes…"];
  if (reveal) return [toldOf(story, "catch", "rob"), flightSentence(reveal)];
  if (hand.card) return [cardPrompt(hand), ""];
  const news = view.clue && narrator.sentence({ type: "clue", ...view.clue }, view);
  return [news ?? "Where will he strike?", isWatched ? "" : "Guard a house!"];
}

/** What the street and the cards show to the eye: all that can be done now. */
function choicesIn({ view }: Story): string {
  const open = view.houses.filter(({ safe }) => !safe).map(({ number }) => number);
  const cards = (["clue", "double"] as const)
    .filter((item) => whyNotSpend(view, item) === null)
    .map((item) => ` Press ${CARD_KEYS[item]} for a ${POWER_UP_NAMES[item]}.`);
  return `Guard house ${listed(open, "or")}.${cards.join("")}`;
}

/** The same moment in full, for a screen reader. */
export function announcementOf(story: Story, hand: Hand, isWatched: boolean): string {
  const score = `Score ${story.view.score}.`;
  const prompted = (news: string, prompt: string): string =>
    isWatched ? news : `${news} ${prompt}`;
  if (hand.refusal) return hand.refusal;
  switch (story.beat) {
    case "choice":
      return cardPrompt(hand) || prompted(toldOf(story, "take", "roll", "clue"), choicesIn(story));
    case "flight":
      return "";
    case "outcome":
      return prompted(
        `${toldOf(story, "reveal", "catch", "rob")} ${score}`,
        "Press Enter to go on.",
      );
    case "reward":
      return prompted(
        `${told(narrator, story.view)} ${score}`,
        "Pick your reward: C for a Clue, or D for a Double Block.",
      );
    case "result":
      return `${narrator.verdict(story.view)} ${score}`;
  }
}
