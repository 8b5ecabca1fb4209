import { describe, expect, test } from "vitest";
import { draws, pick } from "../../engine/draws.ts";
import { tinselmoth } from "./game.ts";
import { openHouses, roundsOf } from "./street.ts";

const { play, view, moves } = tinselmoth;

/** A view of a street such as "o*o", where * is a safe house. */
function street(picture, more) {
  const houses = [...picture].map((mark, index) => ({ number: index + 1, safe: mark === "*" }));
  const mode = { 3: "easy", 5: "medium", 7: "hard" }[picture.length];
  const catches = houses.filter(({ safe }) => safe).length;
  const start = view(tinselmoth.start("test", { mode }));
  return {
    ...start,
    houses,
    catches,
    round: catches + 1,
    die: 6,
    bag: { clue: 1, double: 1 },
    ...more,
  };
}

const stateOf = (known) => tinselmoth.suppose(known, "test");

/** The views after one move, under 2,000 different secrets. */
const outcomes = (known, move) =>
  Array.from({ length: 2000 }, (_, n) => view(play(tinselmoth.suppose(known, `luck ${n}`), move)));

const reveals = (known, move) => outcomes(known, move).map(({ events }) => events[0]);
const flights = (all) => [...new Set(all.map(({ aimed, target }) => `${aimed}>${target}`))].sort();
const share = (all, test) => all.filter(test).length / all.length;

describe("his flight", () => {
  test("he switches half of the time, to the nearest open house on either side", () => {
    const all = reveals(street("o*oo*"), "1");
    expect(flights(all)).toEqual(["1>1", "1>3", "3>1", "3>3", "3>4", "4>3", "4>4"]);
    expect(share(all, ({ aimed, target }) => aimed !== target)).toBeCloseTo(0.5, 1);
  });

  test("with the Tailwind he can reach any open house", () => {
    expect(flights(reveals(street("o*oo*", { die: 3 }), "1"))).toHaveLength(9);
  });

  test("he is blind to the guard", () => {
    const targets = (move) => reveals(street("ooooo"), move).map(({ target }) => target);
    expect(targets("2+4")).toEqual(targets("1"));
  });

  test("presents are in one or two open houses, by a fair coin", () => {
    const all = reveals(street("o*oo*"), "1");
    expect(share(all, ({ presents }) => presents.length === 2)).toBeCloseTo(0.5, 1);
    expect(new Set(all.map(({ presents }) => presents.join("+")))).toEqual(
      new Set(["1", "3", "4", "1+3", "1+4", "3+4"]),
    );
  });
});

describe("power-ups", () => {
  test("the die gives a Clue on 1, a Double Block on 2 and his Tailwind on 3", () => {
    for (let n = 0; n < 60; n++) {
      const { die, bag, tailwind, events } = view(tinselmoth.start(`roll ${n}`));
      expect(events).toEqual([{ type: "roll", face: die }]);
      expect(bag).toEqual({ clue: die === 1 ? 2 : 1, double: die === 2 ? 1 : 0 });
      expect(tailwind).toBe(die === 3);
    }
  });

  test("a Clue tells the truth, and `here` freezes him", () => {
    for (let n = 0; n < 200; n++) {
      const asked = play(tinselmoth.suppose(street("ooooo", { die: 3 }), `luck ${n}`), "clue:3");
      const { aimed, target } = view(play(asked, "1")).events[0];
      expect(view(asked).clue.answer).toBe(["lower", "here", "higher"][Math.sign(aimed - 3) + 1]);
      expect(view(asked).bag.clue).toBe(0);
      if (aimed === 3) expect(target).toBe(3);
    }
  });

  test("a supposed aim agrees with the Clue", () => {
    const all = reveals(street("ooooo", { clue: { house: 3, answer: "higher" } }), "1");
    expect(new Set(all.map(({ aimed }) => aimed))).toEqual(new Set([4, 5]));
  });

  test("the legal moves follow the bag and the open houses", () => {
    expect(moves(stateOf(street("ooo"))).join(" ")).toBe("1 2 3 1+2 1+3 2+3 clue:1 clue:2 clue:3");
    expect(moves(stateOf(street("o*o"))).join(" ")).toBe("1 3 clue:1 clue:3");
    expect(moves(stateOf(street("**o")))).toEqual(["3"]);
  });

  test("5+2 is taken as 2+5", () => {
    expect(view(play(stateOf(street("ooooo")), "5+2")).events[0].guarded).toEqual([2, 5]);
  });
});

describe("the score", () => {
  test("a catch gives 100 and each guarded present 20; a robbed house stays open", () => {
    for (const after of outcomes(street("ooooo"), "2+4")) {
      const { target, presents } = after.events[0];
      const isCaught = target === 2 || target === 4;
      const found = presents.filter((house) => house === 2 || house === 4).length;
      expect(after.score).toBe((isCaught ? 100 : 0) + 20 * found);
      expect(after.houses[target - 1].safe).toBe(isCaught);
      expect(after.escapes).toEqual(isCaught ? [] : [{ round: 1, house: target }]);
      expect([after.phase, after.round]).toEqual(isCaught ? ["reward", 1] : ["guard", 2]);
      expect(roundsOf(after)[0]).toBe(isCaught ? "caught" : "robbed");
    }
  });

  test("the reward goes in the bag, and the next round begins", () => {
    const won = stateOf(street("o*o", { phase: "reward", round: 1 }));
    const after = view(play(won, "take:double"));
    expect(after.events.map(({ type }) => type)).toEqual(["take", "roll"]);
    expect(after).toMatchObject({ round: 2, bag: { double: after.die === 2 ? 3 : 2 } });
  });

  test("the last house ends the game: 3 catches, a present, 2 spare rounds, 2 spare power-ups", () => {
    const end = view(play(stateOf(street("**o")), "3"));
    expect(end).toMatchObject({ over: true, saved: true, score: 300 + 20 + 200 + 20 });
    expect(end.events.at(-1)).toEqual({ type: "over", reason: "all-safe" });
  });

  test("a catch in round 5 brings no reward", () => {
    const frozen = street("o*ooo", { round: 5, clue: { house: 1, answer: "here" } });
    const end = view(play(stateOf(frozen), "1"));
    expect(end).toMatchObject({ over: true, saved: false, catches: 2 });
    expect(end.events.at(-1).reason).toBe("rounds");
  });
});

test.each([
  [{}, "2", "House 2 is safe"],
  [{}, "9", "The street runs from 1 to 5"],
  [{}, "1+1", "two different houses"],
  [{}, "take:clue", "only after a catch"],
  [{}, "guard", "is not a move"],
  [{ bag: { clue: 0, double: 0 } }, "clue:1", "You have no Clue"],
  [{ bag: { clue: 0, double: 0 } }, "1+3", "You have no Double Block"],
  [{ clue: { house: 1, answer: "higher" } }, "clue:3", "already used a Clue"],
  [{ phase: "reward" }, "1", "Pick your reward first"],
])("with %j, %s is refused: %s", (more, move, reason) => {
  expect(() => play(stateOf(street("o*ooo", more)), move)).toThrow(reason);
});

test("before the guard is set, the view depends on the die and on no secret", () => {
  const firstViews = Array.from({ length: 500 }, (_, n) => view(tinselmoth.start(`seed ${n}`)));
  expect(new Set(firstViews.map((each) => JSON.stringify(each))).size).toBe(6);
  const afterClue = outcomes(street("ooooooo"), "clue:4");
  expect(new Set(afterClue.map((each) => JSON.stringify(each))).size).toBe(3);
});

test("a seed rolls the same dice, whatever is played", () => {
  const dice = (choose) => {
    const faces = new Map();
    for (let state = tinselmoth.start("same", { mode: "hard" }); !view(state).over; ) {
      faces.set(view(state).round, view(state).die);
      state = play(state, choose(moves(state)));
    }
    return [...faces.values()];
  };
  expect(dice((legal) => legal[0])).toEqual(dice((legal) => legal.at(-1)));
});

test.each([
  ["easy", 354.5705, 0.532407],
  ["medium", 182.2775, 0.108282],
  ["hard", 130.3204, 0.036316],
])(
  "guarding at random in %s averages %d, and saves Christmas %d of the time",
  (mode, mean, chance) => {
    const GAMES = 10_000;
    const draw = draws(mode, "player");
    const ends = Array.from({ length: GAMES }, (_, n) => {
      let state = tinselmoth.start(`${mode} ${n}`, { mode });
      for (let now = view(state); !now.over; now = view(state)) {
        state = play(
          state,
          now.phase === "reward" ? "take:clue" : String(pick(openHouses(now), draw)),
        );
      }
      return view(state);
    });
    const withinThreeErrors = (figures, exact) => {
      const average = figures.reduce((sum, figure) => sum + figure, 0) / GAMES;
      const variance = figures.reduce((sum, figure) => sum + (figure - average) ** 2, 0) / GAMES;
      expect(Math.abs(average - exact)).toBeLessThan(3 * Math.sqrt(variance / GAMES));
    };
    withinThreeErrors(
      ends.map(({ score }) => score),
      mean,
    );
    withinThreeErrors(
      ends.map(({ saved }) => Number(saved)),
      chance,
    );
  },
);
