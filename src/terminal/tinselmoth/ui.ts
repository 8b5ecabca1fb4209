import type { Selection } from "../../boards/presenter.ts";
import { shownReveal, tinselmothPresenter } from "../../boards/tinselmoth.ts";
import { POWER_UP_NAMES, ROUNDS } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import {
  catchesSentence,
  giftSentence,
  tinselmothNarrator as narrator,
  rewardWarning,
} from "../../narration/tinselmoth.ts";
import { tipsFor } from "../../narration/tinselmoth-tips.ts";
import { streetBoard } from "../boards/street.ts";
import { turnBasedUi, type Words } from "../boards/turn-screen.ts";
import { drawScenery, escapeReport, scoreTally } from "./scenery.ts";

/** What picking the house under the cursor would do. */
function question([held, firstHouse]: Selection, house: string): string {
  if (!held) return `Guard house ${house}?`;
  if (held === "clue") return `Use the Clue at house ${house}?`;
  if (!firstHouse) return `Guard house ${house} and one more?`;
  return firstHouse === house
    ? "Now choose the second house."
    : `Guard ${firstHouse} and ${house}?`;
}

function words(view: TinselmothView, selection: Selection, cursor: string | null): Words {
  const reveal = shownReveal(view, selection);
  if (!reveal) {
    const prompt = cursor ? question(selection, cursor) : "";
    return { news: "", prompt, verb: selection[0] === "clue" ? "ask" : "guard" };
  }
  const news = narrator.sentence(reveal, view);
  const { headline = "" } = tinselmothPresenter.present(view, selection);
  return cursor && view.phase === "reward"
    ? { news, prompt: `${headline} Pick your reward:`, verb: "take" }
    : { news, prompt: headline, verb: "go on" };
}

function plainStatus(view: TinselmothView): string[] {
  if (view.over) return [...escapeReport(view), ...scoreTally(view)];
  const { clue, double } = POWER_UP_NAMES;
  const bag = `Bag: ${clue} x${view.bag.clue}, ${double} x${view.bag.double}`;
  const figures = `Round ${view.round} of ${ROUNDS}   Score ${view.score}   ${bag}\n${catchesSentence(view)}`;
  if (view.phase === "reward")
    return [figures, rewardWarning(view), "Pick your reward: take:clue or take:double."].filter(
      Boolean,
    );
  return view.tailwind ? [figures, giftSentence(view)] : [figures];
}

export const tinselmothUi = turnBasedUi({
  presenter: tinselmothPresenter,
  board: streetBoard,
  moveHelp: "Guard a house (2) or two (1+3), use a Clue (clue:2), or take:clue or take:double.",
  drawScenery,
  words,
  tips: tipsFor,
  plainStatus,
});
