// The built command as users run it, start-up included.
import { spawnSync } from "node:child_process";
import { median, report, round } from "./report.ts";

const GAMES = Number(process.env.GAMES ?? 10_000);
const TELL_MEMORY = `data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

function arena(bots: string, games: number, jobs: number): { seconds: number; megabytes: number } {
  const flags = `arena bubbles --bot ${bots} --seed bench --games ${games} --jobs ${jobs}`;
  const args = ["--import", TELL_MEMORY, "../dist/cli/main.js", ...flags.split(" ")];
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const kilobytes = Number(stderr.trim().split("\n").at(-1));
  return { seconds: (performance.now() - began) / 1000, megabytes: kilobytes / 1024 };
}

const turns = [1, 2, 3].map(() => ({
  one: arena("greedy random", GAMES, 1),
  two: arena("greedy random", GAMES, 2),
}));

const one = median(turns.map((turn) => turn.one.seconds));
const two = median(turns.map((turn) => turn.two.seconds));
report({
  what: "The arena, two cores against one",
  value: one / two,
  atLeast: 1.7,
  detail: `${round(GAMES)} games each by two bots: ${round(two)} s against ${round(one)} s`,
});

// V8 takes some thousands of games to size its heaps, so the shorter run must be that long too.
const few = arena("random", GAMES, 2).megabytes;
const many = arena("random", 10 * GAMES, 2).megabytes;
report({
  what: "Its peak memory, for ten times the games",
  value: many / few,
  atMost: 1.2,
  detail: `${round(many)} MB against ${round(few)} MB`,
});
