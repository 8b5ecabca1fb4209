import { expertGame, greedyMove, hintFor } from "../../bots/coach.ts";
import { type Review, review } from "../../bots/review.ts";
import type { Replay } from "../../engine/replay.ts";

export interface Question {
  readonly id: number;
  readonly task: keyof Tasks;
  readonly inputs: readonly unknown[];
}

export type Reply = { readonly id: number } & (
  | { readonly done: number }
  | { readonly answer: unknown }
  | { readonly fault: string }
);

export interface Tasks {
  readonly hintFor: typeof hintFor;
  readonly greedyMove: typeof greedyMove;
  readonly expertGame: typeof expertGame;
  review(replay: Replay): Promise<Review>;
}

const send = (reply: Reply): void => postMessage(reply);

addEventListener("message", async ({ data: { id, task, inputs } }: MessageEvent<Question>) => {
  const tasks: Tasks = {
    hintFor,
    greedyMove,
    expertGame,
    review: (replay) => review(replay, (done) => send({ id, done })),
  };
  try {
    send({ id, answer: await Reflect.apply(tasks[task], undefined, inputs) });
  } catch (error) {
    send({ id, fault: error instanceof Error ? error.message : String(error) });
  }
});
