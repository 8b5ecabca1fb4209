// What the screen says at each beat: the narrator's news, and what to do next.
import type { TinselmothEvent } from "../../games/tinselmoth/types.ts";
import { told } from "../../narration/narrator.ts";
import { flightSentence, tinselmothNarrator as narrator } from "../../narration/tinselmoth.ts";
import type { Hand } from "./use-hand.ts";
import type { Story } from "./use-story.ts";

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
  if (beat === "flight") return ["", "Here he comes…"];
  if (reveal) return [toldOf(story, "catch", "rob"), flightSentence(reveal)];
  if (hand.card) return [cardPrompt(hand), ""];
  const news = view.clue && narrator.sentence({ type: "clue", ...view.clue }, view);
  return [news ?? "Where will he strike?", isWatched ? "" : "Guard a house!"];
}

/** The same moment in full, for a screen reader. */
export function announcementOf(story: Story, hand: Hand, isWatched: boolean): string {
  switch (story.beat) {
    case "choice":
      return hand.refusal ?? (cardPrompt(hand) || toldOf(story, "take", "roll", "clue"));
    case "flight":
      return "";
    case "outcome":
      return `${toldOf(story, "reveal", "catch", "rob")} Score ${story.view.score}.`;
    case "reward": {
      const news = `${told(narrator, story.view)} Score ${story.view.score}.`;
      return hand.refusal ?? (isWatched ? news : `${news} Pick your reward.`);
    }
    case "result":
      return narrator.verdict(story.view);
  }
}
