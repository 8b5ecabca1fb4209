// What must hold of every hint and review. A reason's claims are checked by playing the rules, and
// a sentence that no check here knows is a failure.
import { expect } from "vitest";
import { hintFor } from "../../src/bots/coach.ts";
import { playbookOf } from "../../src/bots/playbooks.ts";
import { review } from "../../src/bots/review.ts";
import { oddsOf } from "../../src/bots/tinselmoth/solver.ts";
import { draws } from "../../src/engine/draws.ts";
import { contentOf, emptySquares, parseBoard } from "../../src/games/bubbles/board.ts";
import { bubbles } from "../../src/games/bubbles/game.ts";
import { outcomeOn } from "../../src/games/bubbles/outlook.ts";
import { placeBubble } from "../../src/games/bubbles/rules.ts";
import { squareNamed } from "../../src/games/bubbles/squares.ts";
import { drystone } from "../../src/games/drystone/game.ts";
import { appear } from "../../src/games/drystone/rules.ts";
import { STONES } from "../../src/games/drystone/stones.ts";
import { tinselmoth } from "../../src/games/tinselmoth/game.ts";
import { courseOf, openingSentence, scoreTerms } from "../../src/narration/review.ts";
import { botGame } from "./bot-games.ts";

/** How many moves in four a player makes at random. The rest are the coach's. */
export const LEVELS = { weak: 4, middling: 1, strong: 0 };

const COUNTS = { no: 0, a: 1, two: 2, three: 3, four: 4 };
const count = (word) => COUNTS[word] ?? Number(word);
const fraction = (text) => text.split("/").reduce((top, bottom) => top / bottom);
const isOpinion = () => true;

const STRIDES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The stretches of four squares through a square that hold no blocker. */
function foursThrough(board, square) {
  const free = new Set(emptySquares(board));
  return STRIDES.flatMap(([dx, dy]) =>
    [0, 1, 2, 3].map((back) =>
      [0, 1, 2, 3].map((n) => [(square % 8) + (n - back) * dx, (square >> 3) + (n - back) * dy]),
    ),
  )
    .filter((four) => four.flat().every((place) => place >= 0 && place < 8))
    .map((four) => four.map(([x, y]) => 8 * y + x))
    .filter((four) => four.every((each) => contentOf(board, each) !== "blocker"))
    .map((four) => four.filter((each) => each !== square && free.has(each)));
}

/** The fewest quiet moves after which a bubble on the square pops two lines. */
function lacking(start, square) {
  const fours = foursThrough(start, square);
  const ways = fours.flatMap((one) => fours.map((two) => [...new Set([...one, ...two])]));
  const works = (way) => {
    const built = way.reduce((board, each) => placeBubble(board, each, 1).board, start);
    const isQuiet = emptySquares(built).length === emptySquares(start).length - way.length;
    return isQuiet && placeBubble(built, square, 1).pop?.lines >= 2;
  };
  return ways.sort((a, b) => a.length - b.length).find(works)?.length;
}

function bubblesClaims(state, move) {
  const view = bubbles.view(state);
  const [before, square] = [parseBoard(view.board), squareNamed(move)];
  const real = bubbles.view(bubbles.play(state, move));
  const pop = real.events.find(({ type }) => type === "pop");
  const { board, multiplier } = outcomeOn(before, square, view);
  const popAt = (on, at) => placeBubble(on, squareNamed(at) ?? at, multiplier).pop;
  const pops = emptySquares(board)
    .map((each) => popAt(board, each))
    .filter(Boolean);
  const crosses = pops.filter(({ lines }) => lines >= 2);
  const linesIn = (words) => (words === "a cross" ? 2 : count(words.split(" ")[0]));
  const isBurst = view.nextBlocker === move;
  return [
    [
      /Pops (\w+ \w+) for (\d+) points/,
      (what, n) => pop.lines === linesIn(what) && pop.points === +n,
    ],
    [
      /Builds (\w+ \w+) at (\w\d)/,
      (what, at) =>
        popAt(board, at).lines === linesIn(what) && !(popAt(before, at)?.lines >= linesIn(what)),
    ],
    [/Lengthens \w+ \w+ at (\w\d)/, (at) => popAt(board, at).points > popAt(before, at).points],
    [/Readies a line at (\w\d)/, (at) => popAt(board, at).lines === 1],
    [
      /Works toward a cross at (\w\d), which then lacks (\d) more/,
      (at, n) => lacking(board, squareNamed(at)) === +n && !(lacking(before, squareNamed(at)) <= n),
    ],
    [
      /(?:Fills|on) the very square where a cross lacked only (\d) more/,
      (n) => lacking(before, square) === +n,
    ],
    [
      /(?:Adds to|Lies on) (\w+) lines? that still fits?/,
      (n) => foursThrough(board, square).length === count(n),
    ],
    [
      /Waits a move, out of the way of every line/,
      () => isBurst || foursThrough(board, square).length === 0,
    ],
    [/the multiplier falls to 1/, () => view.multiplier > 1 && real.multiplier === 1],
    [
      /It leaves a cross worth (\d+) points/,
      (n) => Math.max(...crosses.map(({ points }) => points)) === +n,
    ],
    [/It leaves no cross ready/, () => crosses.length === 0],
    [
      /It leaves (\w+) squares? ready for a (\w+)/,
      (n, what) => (what === "line" ? pops : crosses).length === count(n),
    ],
    [
      /It leaves (\w+) squares? within (\d) bubbles? of a cross/,
      (n, most) =>
        emptySquares(board).filter((each) => lacking(board, each) <= most).length === count(n),
    ],
  ];
}

const TRIES = 300;

/** A share of 300 tries spreads by 0.03 at most, so 0.13 is over four standard errors. */
function happensWithChance(view, chance, happens) {
  const tries = Array.from({ length: TRIES }, (_, n) => tinselmoth.suppose(view, `try ${n}`));
  const share = tries.filter(happens).length / TRIES;
  return Math.abs(share - chance) <= (chance % 1 === 0 ? 0 : 0.13);
}

function tinselmothClaims(state, move, lead) {
  const view = tinselmoth.view(state);
  const bagAfter = (item) => {
    const { bag, events } = tinselmoth.view(tinselmoth.play(state, move));
    const gift = events.some(({ face }) => face === (item === "clue" ? 1 : 2));
    return bag[item] - view.bag[item] - Number(gift);
  };
  const itemOf = (name) => (name === "Clue" ? "clue" : "double");
  const catches = (from, guard) => tinselmoth.play(from, guard).street.catches > view.catches;
  const guardHas = (chance) => happensWithChance(view, chance, (from) => catches(from, move));
  const likeliest = (from, guards) => {
    const odds = [...oddsOf(from.street)].sort((a, b) => b[1] - a[1]);
    const open = odds.filter(([house]) => !view.houses[house - 1].safe);
    return open
      .slice(0, guards)
      .map(([house]) => house)
      .join("+");
  };
  const clueTakes = (guards) => (without, withClue) =>
    happensWithChance(view, fraction(without), (from) => catches(from, likeliest(from, guards))) &&
    happensWithChance(view, fraction(withClue), (from) => {
      const asked = tinselmoth.play(from, move);
      return catches(asked, likeliest(asked, guards));
    });
  const shares = { every: 1, half: 1 / 2, "a third": 1 / 3, "a quarter": 1 / 4 };
  const open = view.houses.filter(({ safe }) => !safe).length;
  return [
    [/He ends there (\d+) times? in (\d+)/, (times, whole) => guardHas(times / whole)],
    [
      /He ends there (every|half|a third|a quarter)(?: of the)? time/,
      (share) => guardHas(shares[share]),
    ],
    [/He cannot end there/, () => guardHas(0)],
    [/One guard's chance goes from (\d+\/\d+) to (\d+\/\d+)/, clueTakes(1)],
    [/a Double Block's from (\d+\/\d+) to (\d+\/\d+)/, clueTakes(2)],
    [
      /Keep (?:the (Clue|Double Block)|both power-ups) for (later|\d+)(?: points)?/,
      (name, why) => {
        const items = name ? [itemOf(name)] : ["clue", "double"];
        const areKept = items.every((item) => view.bag[item] > 0 && bagAfter(item) === 0);
        return areKept && why === (view.round < 5 ? "later" : `${10 * items.length}`);
      },
    ],
    [
      /it spends a (Clue|Double Block) (?:that was worth more kept|before the Clue is asked)/,
      (name) => bagAfter(itemOf(name)) === -1 && lead < 0,
    ],
    [
      /It is worth (a little|[\d.]+)(?: points)? (more|less)(?: in the rounds to come| over the whole game)?/,
      (size, way) => Math.abs((way === "more" ? lead : -lead) - (Number(size) || 0)) <= 0.051,
    ],
    [/as it cannot be used any more/, () => open < (move === "take:clue" ? 2 : 3)],
    [/Both are worth the same from here/, () => Math.abs(lead) < 1e-6],
  ];
}

const heightsOf = ({ board }) =>
  [...board[0]].map((_, x) => board.toReversed().findLastIndex((row) => row[x] !== ".") + 1);
const gapsOf = (view) =>
  heightsOf(view).reduce((sum, height) => sum + height) -
  view.board.join("").replaceAll(".", "").length;

function drystoneClaims(state, move) {
  const play = (from, moves) => moves.reduce(drystone.play, from);
  const endings = (from) =>
    drystone.placements(from).map(({ moves }) => drystone.view(play(from, moves)));
  const next = play(state, move.split(" "));
  const [before, after] = [drystone.view(state), drystone.view(next)];
  const withStone = (name) => {
    const type = Object.keys(STONES).find((initial) => STONES[initial].name === name);
    return endings(appear({ ...next.site, canSwap: false }, type, 0));
  };
  const standing = () => endings(state).filter(({ ending }) => ending !== "overflow");
  const heights = heightsOf(after);
  return [
    [/No place keeps the wall under the string/, () => standing().length === 0],
    [
      /No snug place is left under the string, and this one does the least harm/,
      () => standing().every(({ run }) => run === 0),
    ],
    [/Suits the stones to come better than any snug place, as the coach sees it/, isOpinion],
    [/The wall outgrows its posts, which ends the game/, () => after.ending === "overflow"],
    [/Is not snug|though it is not snug/, () => after.run === 0],
    [/Snug(?:, for a run of (\d+))?/, (run) => after.run === Number(run ?? before.run + 1)],
    [/Leaves a gap under it/, () => after.run === 0 && gapsOf(after) > 0],
    [/ends a run of (\d+)/, (run) => before.run === +run && after.run === 0],
    [/[Cc]ompletes (\w+) rows?/, (n) => after.lines - before.lines === count(n)],
    [/leaves fewer gaps/, () => gapsOf(after) < gapsOf(before)],
    [/earns a bucket of mortar/, () => after.buckets === before.buckets + 1],
    [/Fills (\w+) gaps?/, (n) => after.events[0].cells.length === count(n)],
    [
      /leaves three rows ready for the (\w+)/,
      (name) => withStone(name).some(({ lines }) => lines === after.lines + 3),
    ],
    [
      /leaves a snug place for the (\w+) that comes next/,
      (name) =>
        STONES[after.stone.type].name === name && withStone(name).some(({ run }) => run > 0),
    ],
    [/The wall then has (\w+) gaps?/, (n) => gapsOf(after) === count(n)],
    [/The wall is then (\w+) rows? high/, (n) => Math.max(...heights) === count(n)],
    [
      /The wall's top then has (\w+) steps?/,
      (n) => heights.filter((each, x) => x > 0 && each !== heights[x - 1]).length === count(n),
    ],
  ];
}

const CLAIMS = { bubbles: bubblesClaims, tinselmoth: tinselmothClaims, drystone: drystoneClaims };
const REBUKE = /very square|falls to 1|Leaves a gap|outgrows|spends a| less\b|cannot end/;

/** `lead` is what the move is worth more than the one that it is compared with. */
function checkReason(game, state, { move, reason }, lead) {
  let rest = reason.replace("The coach expects more from what it leaves", "");
  for (const [claim, holds] of CLAIMS[game](state, move, lead)) {
    const match = claim.exec(rest);
    if (!match) continue;
    expect(holds(...match.slice(1)), `${move}: "${match[0]}" in "${reason}"`).toBe(true);
    rest = rest.replace(claim, "");
  }
  expect(rest.replace(/\b(and|but)\b|[ ,.]/g, ""), reason).toBe("");
}

function checkSums(result, isOver) {
  const sum = (figure) => result.turns.reduce((total, turn) => total + turn[figure], 0);
  for (const figure of ["cost", "luck", "error"]) expect(result[figure]).toBeCloseTo(sum(figure));
  expect(Math.min(...result.turns.map(({ cost }) => cost))).toBeGreaterThanOrEqual(0);
  if (result.isExact) expect(result.error).toBe(0);
  const total = result.expected - sum("cost") + sum("luck") + sum("error");
  if (isOver) expect(total).toBeCloseTo(result.score);

  const shown = Object.values(scoreTerms(result)).map((text) =>
    Number(text.replace("−", "-").replace(",", "")),
  );
  expect(shown.slice(0, -1).reduce((a, b) => a + b)).toBe(shown.at(-1));
  const { cost, luck } = courseOf(result).at(-1);
  expect([shown[1] + cost, shown[2] - luck]).toEqual([0, 0]);
  expect(Math.abs(luck - sum("luck"))).toBeLessThanOrEqual(1.5);
}

function checkWall(result, { ending, board }) {
  const figures = [result, ...result.turns, ...result.mistakes].map(({ cost }) => cost);
  expect(new Set(figures)).toEqual(new Set([null]));
  expect(result.lostAt !== null).toBe(ending === "overflow");
  if (result.lostAt === null) return;
  expect(result.mistakes[0].turn).toBe(result.lostAt);
  for (const { height } of result.turns.filter(({ turn }) => turn >= result.lostAt))
    expect(height).toBeGreaterThan(board.length / 2);
}

/** Plays a seeded game at a level, holds the coach to every property, and returns the review. */
export async function checkCoach(id, mode, level, seed, mostTurns = 1000) {
  const { bots, rate, entry } = playbookOf(id);
  const { game } = entry;
  const player = (turn) =>
    (draws(seed, `slip ${turn.turn}`)(4) < LEVELS[level] ? bots.random : bots.expert)(turn);
  const replay = await botGame(id, mode, player, seed, mostTurns);
  const stateAfter = (moves) =>
    replay.moves.slice(0, moves).reduce(game.play, game.start(seed, { mode }));
  const result = await review(replay);
  const last = game.view(stateAfter(replay.moves.length));
  if (result.expected === null) checkWall(result, last);
  else checkSums(result, last.over);
  expect(openingSentence(result)).toMatch(/^You[a-z ,]+(\d+[a-z ,]*)?[.!]$/);
  expect(result.accuracy === 100).toBe(result.mistakes.length === 0);
  if (level === "strong") expect(result.mistakes).toEqual([]);

  for (const { movesBefore, played, better, cost } of result.mistakes) {
    expect(better.reason).not.toBe(played.reason);
    expect(better.reason).not.toMatch(REBUKE);
    checkReason(id, stateAfter(movesBefore), played, -cost);
    checkReason(id, stateAfter(movesBefore), better, cost);
  }

  // A turn's figures are its own: they are the same in a review of only the first moves.
  if (id !== "drystone") {
    const { turns } = await review({ ...replay, moves: replay.moves.slice(0, 4) });
    expect(turns).toEqual(result.turns.slice(0, turns.length));
  }

  for (let moves = 0; moves < replay.moves.length; moves += id === "drystone" ? 17 : 3) {
    const state = stateAfter(moves);
    const ratings = (await rate(game.view(state))).sort((a, b) => b.worth - a.worth);
    const hint = await hintFor(id, game.view(state));
    expect(hint.reason).not.toMatch(REBUKE);
    checkReason(id, state, hint, ratings[0].worth - ratings.at(-1).worth);
    const odds = Object.values(hint.fractions ?? {}).map(fraction);
    if (odds.length > 0) expect(odds.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    // A move that is plainly worse than another at first sight is never let off.
    const mine = ratings.find(({ move }) => move === replay.moves[moves]);
    if (id !== "drystone" && ratings[0].worth - mine.worth > 15)
      expect(result.mistakes).not.toEqual([]);
  }
  if (level === "weak" && id !== "tinselmoth") expect(result.mistakes).not.toEqual([]);
  return result;
}
