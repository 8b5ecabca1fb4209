import { tagEntry } from "../../games/tag/entry.ts";
import { tag } from "../../games/tag/game.ts";
import type { TagState } from "../../games/tag/rules.ts";
import type { TagView } from "../../games/tag/types.ts";
import { random } from "../bot.ts";
import type { Playbook } from "../playbook.ts";
import { findLoss } from "./losing-move.ts";
import { hintOf, reasonFor } from "./reasons.ts";
import { rivalMove } from "./rivals.ts";
import { rateDeeply } from "./search.ts";

export const tagPlaybook: Playbook<TagState, TagView> = {
  entry: tagEntry,
  bots: {
    random,
    greedy: ({ view, salt }) => rivalMove("greedy", view, salt),
    expert: ({ view, salt }) => rivalMove("expert", view, salt),
  },
  choices: (state) => ({ moves: tag.moves(state) }),
  seatsOf: (view) => view,
  isExact: false,
  method: "The coach tries every line of play for several moves, and looks for a forced win.",
  ratesWholeGame: false,
  rate: async (view) => rateDeeply(view),
  explain: (view, move, ratings) => hintOf(move, reasonFor(view, move, ratings)),
  findLoss,
};
