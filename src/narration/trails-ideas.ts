// The sentence with which a step of the ladder teaches its idea.
// It stands apart from the narrator, which every page loads.
import { NEW_IDEAS } from "../games/trails/ladder.ts";

type Idea = (typeof NEW_IDEAS)[keyof typeof NEW_IDEAS];

const SENTENCES: Readonly<Record<Idea, string>> = {
  line: "Fill the gap: four in a row pop.",
  slant: "A slanting line pops too.",
  long: "A line longer than four pops whole.",
  cross: "One bubble can pop two lines at once.",
  touch: "Two bubbles now, which must touch: save the pop for last.",
  corner: "Squares that meet at a corner touch too.",
  wait: "Let a ready line wait, and pop two lines with one bubble.",
  blocker: "No line or trail goes through a blocker.",
  three: "Three bubbles: find where the last one goes, and work back.",
  onward: "Pop one line, then go on from the square just played.",
  refill: "A pop frees its squares, and you can play there.",
  four: "Four bubbles: every one that you place must pop too.",
  twice: "The trail may come back to a square that it has played.",
  build: "A lone bubble needs a line that is mostly your own.",
  five: "Five bubbles: start from the one that is hardest to reach.",
  six: "Six bubbles, and every idea so far.",
};

const IDEAS: Readonly<Record<number, Idea>> = NEW_IDEAS;

/** Undefined for a step that only practises. */
export function ideaOf(step: number | undefined): string | undefined {
  const idea = IDEAS[step ?? 0];
  return idea && SENTENCES[idea];
}
