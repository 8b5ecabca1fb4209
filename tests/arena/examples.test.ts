import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arena } from "../support/arena.ts";
import { ROOT } from "../support/command.ts";
import { skipForLackOf } from "../support/needs.ts";

const example = (name: string) => join(ROOT, "examples", name);

test("the starters play alike in JavaScript and in Python", async (context) => {
  const python = ["python3", "python"].find((name) => spawnSync(name, ["-V"]).status === 0);
  if (!python) skipForLackOf(context, "Install Python 3.");
  const starters = [
    example("starter.js"),
    `${python} "${example("starter.py")}"`,
    example("starter.py"),
  ];
  for (const game of ["bubbles", "tinselmoth"]) {
    const { bots, differences } = await arena(game, starters, "--games 5 --jobs 1");
    expect(bots).toMatchObject(starters.map(() => ({ faults: 0 })));
    expect(differences).toMatchObject(starters.map(() => ({ mean: 0, interval: [0, 0] })));
  }
});

test("the tutorial's bot beats greedy by a wide margin", async () => {
  const { bots, differences } = await arena(
    "bubbles",
    [example("crosses.js"), "greedy"],
    "--games 20",
  );
  expect(bots[0].faults).toBe(0);
  expect(differences[0].interval[0]).toBeGreaterThan(40);
});
