import { expect, test } from "vitest";
import { ValueError } from "../engine/errors.ts";
import { drystone } from "../games/drystone/game.ts";
import { entries } from "../games/entries.ts";
import { bots } from "./index.ts";
import { playbookOf } from "./playbooks.ts";

const turnOf = (game, moves) => ({
  game: game.id,
  turn: 0,
  view: game.view(game.start("a")),
  moves,
  salt: "s",
});

test.each(entries.filter(({ hasCoach }) => hasCoach))(
  "the bots of $title keep to the moves that they are offered",
  async ({ game }) => {
    const offered = playbookOf(game.id).choices(game.start("a")).moves.slice(-2);
    for (const bot of Object.values(bots[game.id])) {
      expect(offered).toContain(await bot(turnOf(game, offered)));
      expect(() => bot(turnOf(game, []))).toThrow(ValueError);
    }
  },
);

test("Drystone's bots say so if they are given keys in place of placements", () => {
  const turn = turnOf(drystone, drystone.moves(drystone.start("a")));
  expect(() => bots.drystone.expert(turn)).toThrow('"left" is not one of a bot\'s moves');
});
