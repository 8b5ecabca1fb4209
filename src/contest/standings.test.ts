import { expect, test } from "vitest";
import { Results } from "./results.ts";
import { botMarksCsv, botNameOf, standingsOf } from "./standings.ts";

/** Each bot is a function from a game's index to its result. */
function resultsOf(bots, games) {
  const results = new Results({ bots: Object.keys(bots).map((name) => ({ name })), games });
  for (let game = 0; game < games; game++)
    results.count(Object.values(bots).map((bot) => bot(game)));
  return results;
}

const CLASS = {
  absent: () => ({ score: 0, fault: { kind: "absent" } }),
  crashing: () => ({ score: 900, fault: { kind: "crash" } }),
  weak: (game) => ({ score: game }),
  "=twin": (game) => ({ score: game + 5 + (game % 2) }),
  twin: (game) => ({ score: game + 6 - (game % 2) }),
};

test("equal means share a rank, and a withdrawn bot is below all who played on", () => {
  expect(
    standingsOf(resultsOf(CLASS, 20)).map((s) => [s.rank, s.row.name, s.isClearOfNext]),
  ).toEqual([
    [1, "=twin", false],
    [1, "twin", true],
    [3, "weak", false],
    [4, "crashing", false],
    [5, "absent", false],
  ]);
});

test("the marks are in the order of the standings", () => {
  expect(botMarksCsv(resultsOf(CLASS, 20)).split("\r\n")).toEqual([
    "\ufeffbot,mean,games,faults",
    `"'=twin",15,20,0`,
    '"twin",15,20,0',
    '"weak",9.5,20,0',
    '"crashing",900,5,5',
    '"absent",0,0,1',
    "",
  ]);
});

test.for([
  [3, 1000],
  [6, 500],
  [30, 100],
])("at most 5%% of the tables of %i equal bots show a real difference", ([size, tables]) => {
  let state = 1;
  const draw = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  // Scores are skewed, with a long tail of good games.
  const bot = () => ({ score: Math.round(-40 * Math.log(draw())) });
  const bots = Object.fromEntries(Array.from({ length: size }, (_, n) => [`bot ${n}`, bot]));
  const alarms = Array.from({ length: tables }, () => standingsOf(resultsOf(bots, 20))).filter(
    (standings) => standings.some(({ isClearOfNext }) => isClearOfNext),
  );
  expect(alarms.length / tables).toBeLessThan(0.05);
});

test("a bot is named after its file", () => {
  const names = ["ada.py", "Bo/bot.MJS", "v1.2.js", "notes.txt"].map(botNameOf);
  expect(names).toEqual(["ada", "Bo/bot", "v1.2", "notes.txt"]);
});
