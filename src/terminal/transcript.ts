// A replay as lines of text: a sentence and a position for each turn.
import { printable } from "../engine/errors.ts";
import type { Playback } from "../match/playback.ts";
import { numeral } from "../narration/figures.ts";
import { told } from "../narration/narrator.ts";
import { narratorOf } from "../narration/narrators.ts";
import { Conversation } from "./conversation.ts";
import { finalFacts } from "./dialogue-ending.ts";
import { uiOf } from "./game-uis.ts";

export async function printTranscript(playback: Playback): Promise<void> {
  const { entry, mode, replay, turns } = playback;
  const talk = new Conversation({ isWithPerson: false });
  const show = (heading: string): void => {
    talk.say(`${heading} ${told(narratorOf(entry), playback.view)}`.trimEnd());
    talk.say(`\n${uiOf(entry).plain(playback.view)}\n`);
  };
  show(`${entry.title}, ${mode.title}. Seed: ${printable(replay.seed)}.`);
  while (playback.turn < turns) {
    playback.step(1);
    show(`Turn ${numeral(playback.turn)} of ${numeral(turns)}.`);
    await talk.caughtUp();
  }
  const { over, score } = playback.view;
  talk.say(over ? finalFacts(playback) : `The game is unfinished. Score: ${numeral(score)}.`);
}
