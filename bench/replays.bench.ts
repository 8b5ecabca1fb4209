import { MOST_MOVES, parseReplay, replayOf, writeReplay } from "../dist/engine/replay.js";
import { drystone } from "../dist/index.js";
import { verify } from "../dist/match/verify.js";
import { median, report, round } from "./report.ts";

type Options = Parameters<typeof drystone.start>[1] & {};

/** A replay of one phrase of moves, over and over. Only Drystone's games can be this long. */
function repeated(options: Options, phrase: readonly string[], length: number): string {
  const moves = Array.from({ length }, (_, index) => phrase[index % phrase.length] ?? "");
  const { score } = drystone.view(moves.reduce(drystone.play, drystone.start("bench", options)));
  return writeReplay(
    replayOf({ game: "drystone", rules: 1, seed: "bench", options }, moves, score),
  );
}

/** The milliseconds that it takes to read and verify a replay, and the longest without a breath. */
async function timed(text: string): Promise<{ total: number; stall: number }> {
  const start = performance.now();
  let last = start;
  let stall = 0;
  const breathe = async (): Promise<void> => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  };
  await verify(parseReplay(text), { breathe });
  await breathe();
  return { total: last - start, stall };
}

async function compare(what: string, make: (length: number) => string): Promise<void> {
  const [short, long] = [make(MOST_MOVES / 10), make(MOST_MOVES)];
  const turns = [];
  for (let turn = 0; turn < 5; turn++) turns.push([await timed(short), await timed(long)] as const);
  const shortTime = median(turns.map(([{ total }]) => total));
  const longTime = median(turns.map(([, { total }]) => total));
  const stall = median(turns.map(([, each]) => each.stall));
  report({
    what: `Verifying ten times the moves: ${what}`,
    value: longTime / shortTime,
    atMost: 15,
    detail: `${round(shortTime)} ms, and ${round(longTime)} ms for ${round(MOST_MOVES)} moves; at most ${round(stall)} ms without a breath`,
  });
}

/** The worst that we could build: every other move drops a stone 40 rows, and the wall never fills. */
function clearing(length: number): string {
  const options = { mode: "calm", rows: 40, columns: 4, queue: "P".repeat(length / 2) } as const;
  return repeated(options, ["left", "hard", "right", "hard"], length);
}

await compare("shifts and turns", (length) =>
  repeated({ mode: "calm" }, ["left", "cw", "right", "ccw"], length),
);
await compare("a stone every other move", clearing);
