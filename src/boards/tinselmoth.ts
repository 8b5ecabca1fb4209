// The Tinselmoth's targets are the houses' numbers, `clue`, `double` and `next`. A selection is
// empty, a power-up with the houses picked for it, or `outcome` while a round's end is on show.
import { listed } from "../engine/errors.ts";
import { parseMove } from "../games/tinselmoth/moves.ts";
import {
  isCaught,
  isFrozen,
  openHouses,
  POINTS,
  POWER_UP_NAMES,
  possibleAims,
  ROUNDS,
  revealOf,
  whyNotSpend,
} from "../games/tinselmoth/street.ts";
import type {
  PowerUp,
  RevealEvent,
  TinselmothEvent,
  TinselmothView,
} from "../games/tinselmoth/types.ts";
import { told } from "../narration/narrator.ts";
import {
  flightSentence,
  tinselmothNarrator as narrator,
  rewardWarning,
} from "../narration/tinselmoth.ts";
import type { HouseLabel, StreetMarks, Visit } from "./marks.ts";
import type { Button, Picked, Presentation, Presenter, Selection } from "./presenter.ts";

const POWER_UPS: readonly PowerUp[] = ["clue", "double"];
const KEYS: Readonly<Record<PowerUp, string>> = { clue: "C", double: "D" };
const OUTCOME = "outcome";

/** One move ends a round and begins the next, so a round's outcome is on show by selection. */
export function shownReveal(view: TinselmothView, selection: Selection): RevealEvent | undefined {
  return selection[0] === OUTCOME || (view.phase === "reward" && !view.over)
    ? revealOf(view)
    : undefined;
}

/** While an outcome is on show, it is the round just played. */
export function shownRound(view: TinselmothView, selection: Selection): number {
  return shownReveal(view, selection) ? view.catches + view.escapes.length : view.round;
}

function visitOf(reveal: RevealEvent): Visit {
  const { aimed, target, presents, guarded } = reveal;
  return { aimed, target, presents, guarded, isCaught: isCaught(reveal), points: POINTS };
}

function mothOf(view: TinselmothView): StreetMarks["moth"] {
  if (view.over) return view.saved ? "content" : "greedy";
  if (isFrozen(view)) return "frozen";
  return view.tailwind ? "blown" : "greedy";
}

function marksOf(view: TinselmothView, selection: Selection): StreetMarks {
  const reveal = shownReveal(view, selection);
  const isChoosing = !reveal && !view.over;
  const clue = isChoosing ? view.clue : null;
  const possible = possibleAims(view);
  const picked = selection.slice(1).map(Number);

  function labelsOf(house: number, isSafe: boolean): HouseLabel[] {
    if (isSafe) return reveal?.target === house ? ["caught", "safe"] : ["safe"];
    const labels: HouseLabel[] = picked.includes(house) ? ["guarded"] : [];
    if (clue && !possible.includes(house)) labels.push("not aimed here");
    else if (isFrozen({ clue })) labels.push("frozen here");
    if (view.escapes.some((robbery) => robbery.house === house)) labels.push("robbed");
    return labels;
  }

  return {
    kind: "street",
    houses: view.houses.map(({ number, safe }) => ({ number, labels: labelsOf(number, safe) })),
    lanterns: reveal?.guarded ?? picked,
    offersLantern: isChoosing && selection[0] !== "clue",
    moth: reveal ? "away" : mothOf(view),
    isWindy: isChoosing && view.tailwind,
    signpost: clue ? { ...clue, possible } : undefined,
    visit: reveal && visitOf(reveal),
  };
}

function buttonsOf(view: TinselmothView, [held]: Selection): Button[] {
  if (held === OUTCOME) {
    return [{ target: "next", label: view.over ? "See the result" : "Next round" }];
  }
  const isReward = view.phase === "reward";
  return (view.over ? [] : POWER_UPS).map((item) => ({
    target: item,
    label: POWER_UP_NAMES[item],
    badge: isReward ? "+1" : `×${view.bag[item]}`,
    description: `${isReward ? "Take" : "Use"} ${POWER_UP_NAMES[item]}, ${view.bag[item]} in your bag`,
    key: KEYS[item],
    isPressed: isReward ? undefined : held === item,
    isDisabled: !isReward && whyNotSpend(view, item) !== null,
  }));
}

type Words = Pick<Presentation, "headline" | "news" | "prompt" | "spoken">;

function wordsOf(view: TinselmothView, selection: Selection): Words {
  const [held, firstHouse] = selection;
  const reveal = shownReveal(view, selection);
  const sentencesOf = (...types: TinselmothEvent["type"][]): string =>
    told(narrator, { ...view, events: view.events.filter(({ type }) => types.includes(type)) });
  const score = `Score ${view.score}.`;

  if (reveal) {
    const prompt =
      held === OUTCOME
        ? "Press Enter to go on."
        : `Pick your reward: C for a Clue, or D for a Double Block. ${rewardWarning(view)}`.trim();
    return {
      headline: sentencesOf("catch", "rob"),
      news: rewardWarning(view) || flightSentence(reveal),
      spoken: { news: `${sentencesOf("reveal", "catch", "rob")} ${score}`, prompt },
    };
  }
  if (view.over) return { spoken: { news: `${sentencesOf("over")} ${score}`, prompt: "" } };
  if (held) {
    const pairPrompt = firstHouse ? "Now pick the second house." : "Pick two houses to guard.";
    const headline = held === "clue" ? "Pick a house to ask at." : pairPrompt;
    return { headline, spoken: { news: "", prompt: headline } };
  }
  const keys = POWER_UPS.filter((item) => whyNotSpend(view, item) === null).map(
    (item) => ` Press ${KEYS[item]} for a ${POWER_UP_NAMES[item]}.`,
  );
  return {
    headline: view.clue
      ? narrator.sentence({ type: "clue", ...view.clue }, view)
      : "Where will he strike?",
    prompt: "Guard a house!",
    spoken: {
      news: sentencesOf("take", "roll", "clue"),
      prompt: `Guard house ${listed(openHouses(view), "or")}.${keys.join("")}`,
    },
  };
}

function present(view: TinselmothView, selection: Selection): Presentation<StreetMarks> {
  const isChoosing = !view.over && !shownReveal(view, selection);
  return {
    marks: marksOf(view, selection),
    targets: isChoosing ? openHouses(view).map(String) : [],
    buttons: buttonsOf(view, selection),
    figures: [{ label: "Round", value: `${shownRound(view, selection)} of ${ROUNDS}` }],
    ...wordsOf(view, selection),
  };
}

function pick(view: TinselmothView, [held, firstHouse]: Selection, target: string): Picked {
  // Any pick goes on from an outcome, so that none lands in a round that the player has not seen.
  if (held === OUTCOME) return { selection: [] };
  const item = POWER_UPS.find((each) => each === target);
  if (view.phase === "reward") {
    return item ? { move: `take:${item}` } : { refusal: "Pick your reward first." };
  }
  if (item) {
    const refusal = whyNotSpend(view, item);
    return refusal ? { refusal } : { selection: held === item ? [] : [item] };
  }
  if (held === "clue") return { move: `clue:${target}` };
  if (!held || !openHouses(view).includes(Number(target))) return { move: target };
  if (!firstHouse) return { selection: [held, target] };
  return firstHouse === target ? { selection: [held] } : { move: `${firstHouse}+${target}` };
}

function targetsOf(view: TinselmothView, text: string): string[] {
  const move = parseMove(view, text);
  if (move.type === "take") return [move.item];
  if (move.type === "clue") return ["clue", String(move.house)];
  const houses = move.houses.map(String);
  return houses.length > 1 ? ["double", ...houses] : houses;
}

export const tinselmothPresenter: Required<Presenter<TinselmothView, StreetMarks>> = {
  present,
  pick,
  targetsOf,
  // After a catch the reward holds the outcome on show, unless the game is over.
  selectionAfterMove: (view) => (revealOf(view) && view.phase === "guard" ? [OUTCOME] : []),
};
