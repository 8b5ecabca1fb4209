import { expertGame, greedyFinish, hintFor } from "../../bots/coach.ts";
import { type Review, review } from "../../bots/review.ts";
import { rivalMove } from "../../bots/tag/rivals.ts";
import { verdictOf } from "../../bots/verdict.ts";
import { builtInMove, builtInSeries } from "../../contest/series.ts";
import type { Replay } from "../../engine/replay.ts";
import { answerWith } from "../shell/ask-worker.ts";

export interface Tasks {
  readonly hintFor: typeof hintFor;
  readonly greedyFinish: typeof greedyFinish;
  readonly expertGame: typeof expertGame;
  readonly rivalMove: typeof rivalMove;
  readonly verdictOf: typeof verdictOf;
  readonly builtInMove: typeof builtInMove;
  readonly builtInSeries: typeof builtInSeries;
  review(replay: Replay): Promise<Review>;
}

answerWith<Tasks>((onProgress) => ({
  hintFor,
  greedyFinish,
  expertGame,
  rivalMove,
  verdictOf,
  builtInMove,
  builtInSeries,
  review: (replay) => review(replay, onProgress),
}));
