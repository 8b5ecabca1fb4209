// Known games, and what the coach and the screens must say of them.
import { expect, test } from "vitest";
import { tinselmothPresenter } from "../src/boards/tinselmoth.ts";
import { hintFor } from "../src/bots/coach.ts";
import { playbookOf } from "../src/bots/playbooks.ts";
import { review } from "../src/bots/review.ts";
import { bubbles, drystone, tinselmoth } from "../src/index.ts";
import { courseOf, scoreTerms, stepsOf } from "../src/narration/review.ts";
import { timeOf } from "../src/terminal/drystone/scenery.ts";
import { reviewText } from "../src/terminal/review/text.ts";
import { tinselmothUi } from "../src/terminal/tinselmoth/ui.ts";
import { botGame } from "./support/bot-games.ts";

function played(game, seed, mode, text) {
  const moves = text.split(/\s+/);
  const view = game.view(moves.reduce(game.play, game.start(seed, { mode })));
  return {
    view,
    replay: { game: game.id, rules: 1, seed, options: { mode }, moves, score: view.score },
  };
}

test("of two rewards, the one that was played is worth less", async () => {
  const { replay } = played(tinselmoth, "t6", "easy", "clue:1 1 take:double 3 take:double 2");
  const result = await review(replay);
  expect(result.mistakes.find((each) => each.played.move === "take:double")).toMatchObject({
    played: { reason: "It is worth 25.2 points less as it cannot be used any more" },
    better: { reason: "It is worth 25.2 points more in the rounds to come" },
  });
  expect(stepsOf(result)).toMatchObject({ name: "Round", steps: { length: 3 } });
});

const Y17 = `d4 e5 e4 d6 f3 g4 f5 f2 e3 f4 e4 g5 c5 d8 e6 f6 d7 g7 f8 f7 e7 b3 d7 d4 d6 b5 c3 d5 d5 d3 c1 c2 e2 c4 d5 c4 a3 e2 f1 b3 d2 d4
  d3 d5 e2 b3 d2 a3 f1 c3 c4 d4 d3 d5 f6 a3 d3 a2 b3 b3 d6 a2 d4 c4 d7 d5 b3 d5 a2 c4 d6 a2 b3 d4 c4 d7 d5 d5 d6 d7 d4 d5 d6`;

test("a lucky game still has its mistakes", async () => {
  const result = await review(played(bubbles, "y17", "classic", Y17).replay);
  expect(result.turns[27].cost).toBeCloseTo(5, 0);
  expect(result.mistakes).toHaveLength(3);
  expect(reviewText(result)).not.toContain("flawless");
});

test("the chart of luck ends at the figure for luck", async () => {
  const result = await review(
    await botGame("bubbles", "classic", playbookOf("bubbles").bots.expert, "x0"),
  );
  const { luck } = courseOf(result).at(-1);
  expect(scoreTerms(result)).toMatchObject({ Choices: "0", Luck: `−${-luck}` });
});

test("a hint argues for its move", async () => {
  const { view } = played(bubbles, "x4", "classic", "d4 e4 e6 f3 f5");
  expect((await hintFor("bubbles", view)).reason).toMatch(/^(Builds|Works toward) a cross/);
});

test("where both moves build one cross, the reasons tell what differs", () => {
  const { view } = played(bubbles, "b", "classic", "d4 e5 f5 d6 e7 f8 c8 d5 e3 c7");
  expect(playbookOf("bubbles").compare(view, { played: "f2", better: "c6" }, [])).toEqual({
    played: "Builds three lines at c5. It leaves 8 squares within 2 bubbles of a cross",
    better: "Builds three lines at c5. It leaves 9 squares within 2 bubbles of a cross",
  });
});

test("a lost wall is shown where it was lost, while the coach could still have saved it", async () => {
  const { bots } = playbookOf("drystone");
  const replay = await botGame("drystone", "seasons", bots.random, "a");
  const result = await review(replay);
  expect(result.lostAt).toBeLessThan(result.turns.length - 1);
  expect(reviewText(result)).toContain(`Turn ${result.lostAt + 1}: where the game was lost`);
  expect(reviewText(result)).not.toMatch(/\d points/);

  const before = replay.moves.slice(0, result.mistakes[0].movesBefore);
  let state = before.reduce(drystone.play, drystone.start("a"));
  for (let turn = 0; turn < 25; turn++) {
    const choice = bots.expert({
      view: drystone.view(state),
      ...playbookOf("drystone").choices(state),
    });
    state = choice.split(" ").reduce(drystone.play, state);
  }
  expect(drystone.view(state).over).toBe(false);
});

test("the odds are fractions that add up, and a house that he is not aimed at keeps its chance", async () => {
  const view = tinselmoth.view(
    tinselmoth.play(tinselmoth.start("7b", { mode: "medium" }), "clue:3"),
  );
  const { fractions } = await hintFor("tinselmoth", view);
  expect(Object.values(fractions).sort()).toEqual(["0/8", "0/8", "1/8", "3/8", "4/8"]);
  expect(fractions[3]).toBe("1/8");
  expect(tinselmothPresenter.present(view, []).marks.houses[2].labels).toEqual(["not aimed here"]);
});

test("the terminal's clock reads 0:00 at dusk, and no sooner", () => {
  const view = drystone.view(drystone.start("a", { mode: "daylight" }));
  const times = [0, 8_999, 9_000].map((frame) => timeOf({ ...view, frame })[1]);
  expect(times).toEqual(["2:30", "0:01", "0:00"]);
});

test("the line dialogue counts the catches each round", () => {
  expect(tinselmothUi.plain(played(tinselmoth, "s3", "easy", "1").view)).toContain(
    "0 catches, 3 needed.",
  );
});
