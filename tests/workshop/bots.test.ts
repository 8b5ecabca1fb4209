import { expect, onTestFinished, test } from "vitest";
import { SandboxedBot } from "../../src/workshop/bots/sandboxed-bot.ts";
import { contestOf, Tournament, watchGame } from "../../src/workshop/bots/trials.ts";
import { pythonHost } from "../support/python.ts";

async function watched(source: string, game = "bubbles") {
  const bot = new SandboxedBot(await pythonHost(), "python", source);
  onTestFinished(() => bot.stop());
  const frames = [];
  await watchGame({ ...contestOf(game, "a"), maxTurns: 5 }, 0, bot, (frame) => frames.push(frame));
  return frames;
}

test("a bot looks ahead through the rules, prints on each turn, and is told the last view", async () => {
  const frames = await watched(
    `from gridcade import drystone, IllegalMoveError
def choose(turn):
    state = drystone.suppose(turn["view"], "mine")
    try:
        drystone.play(state, "fly")
    except IllegalMoveError:
        print(turn["turn"], drystone.view(drystone.play(state, "hard"))["stones"])
    return turn["moves"][0]
def finish(turn):
    print("end", turn["view"]["stones"], turn["moves"])`,
    "drystone",
  );
  expect(frames.map(({ printed }) => printed).join("")).toBe("0 1\n1 2\n2 3\n3 4\n4 5\nend 5 []\n");
});

test.each([
  [
    'def choose(turn):\n    return turn["moves"][0] if turn["turn"] < 2 else 1 / 0',
    2,
    /^Line 2: .*ZeroDivisionError/,
  ],
  ['def choose(turn):\n    return "z9"', 0, /"z9" is illegal/],
  ["def choose(turn):\n    pass", 0, /"None" is illegal.*as a text/],
  ["def pick(turn):\n    pass", 0, /no function called `choose`/],
  ["from gridcade import bots", 0, /cannot import name 'bots'/],
])("a fault stops on the board that caused it: %s", async (source, turn, explanation) => {
  const last = (await watched(source)).at(-1);
  expect([last.view.turn, last.fault.explanation]).toEqual([
    turn,
    expect.stringMatching(explanation),
  ]);
});

test("a broken or endless bot costs only its own row", async () => {
  const files = {
    "Ada.py": 'def choose(turn): return turn["moves"][0]',
    "Bo.py": "def choose(turn)",
    "Cy.py": "def choose(turn):\n    while True: pass",
    "essay.txt": "My bot",
  };
  const handIns = Object.entries(files).map(([name, text]) => ({ name, source: async () => text }));
  let rows = [];
  const contest = { ...contestOf("bubbles", "a"), games: 1 };
  await new Tournament(await pythonHost(), contest).run(handIns, 1, (played) => (rows = played));
  expect(rows.map(({ name, games: [game] }) => [name, game.fault?.kind])).toEqual([
    ["Ada", undefined],
    ["Bo", "absent"],
    ["Cy", "timeout"],
    ["essay.txt", "absent"],
  ]);
});
