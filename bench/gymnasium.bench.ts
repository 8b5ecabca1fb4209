// The vector form of Bubbles, against Gymnasium's own Blackjack. It needs a Python with Gymnasium.
import { execFileSync, spawnSync } from "node:child_process";
import { median, report, round } from "./report.ts";

const python = process.env.GRIDCADE_TEST_PYTHON ?? "python3";

if (spawnSync(python, ["-c", "import gymnasium"]).status !== 0) {
  console.log(
    `Skipped: run "${python} -m pip install gymnasium", or name a Python that has it in GRIDCADE_TEST_PYTHON.`,
  );
  process.exit();
}

const figures: Record<"bubbles" | "blackjack" | "megabytes", number[]> = JSON.parse(
  execFileSync(python, ["-B", "gymnasium_steps.py"], {
    env: { ...process.env, PYTHONPATH: "../python" },
    encoding: "utf8",
  }),
);

const [bubbles, blackjack] = [median(figures.bubbles), median(figures.blackjack)];
report({
  what: "Steps a second of 64 Bubbles games, against 64 of Blackjack",
  value: bubbles / blackjack,
  atLeast: 1,
  detail: `${round(bubbles)} against ${round(blackjack)}`,
});

const { megabytes } = figures;
const [early, late] = [Math.max(...megabytes.slice(0, 3)), Math.max(...megabytes)];
report({
  what: "Peak memory over a million steps, against the first 300,000",
  value: late / early,
  atMost: 1.2,
  detail: `Python and Node, in MB after each 100,000: ${megabytes.map(Math.round).join(", ")}`,
});
