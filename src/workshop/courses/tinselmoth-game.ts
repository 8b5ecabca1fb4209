// The check of `main()` in the course `tinselmoth`: it plays the program, and reads what it prints.
import { draws, shuffled } from "../../engine/draws.ts";
import { itemAt } from "../../engine/item-at.ts";
import { HOUSES } from "../../games/tinselmoth/info.ts";
import { POINTS, ROUNDS } from "../../games/tinselmoth/street.ts";
import type { Failure } from "../course.ts";
import type { Outcome, Program } from "../program.ts";
import { whyNotReturned } from "../python-errors.ts";
import { transcriptOf, withoutColours } from "../transcript.ts";
import { countOf, isPlausible, tracesOf } from "../trial.ts";

const WHOLE_GAMES = 300;
const FIRST_ROUNDS = 800;
const LONGEST_TRANSCRIPT = 3_000;

export const housesOn = (difficulty: keyof typeof HOUSES): number[] =>
  Array.from({ length: HOUSES[difficulty] }, (_, index) => index + 1);

/** What was printed after each answer, up to the next. */
function repliesOf({ printed }: Outcome): string[] {
  const replies = [""];
  for (const { text, isAnswered } of printed) {
    replies[replies.length - 1] += text;
    if (isAnswered) replies.push("");
  }
  return replies.slice(1).map(withoutColours);
}

/** Undefined if it says neither. */
function saysCaught(reply: string): boolean | undefined {
  const [word] = /\bnot\s+caught|caught|robbed/i.exec(reply) ?? [];
  return word === undefined ? undefined : word.toLowerCase() === "caught";
}

const catchesIn = (outcome: Outcome): boolean[] =>
  repliesOf(outcome)
    .slice(1)
    .map((reply) => saysCaught(reply) ?? false);

function faultOfRounds(outcome: Outcome, answers: readonly string[]): string | undefined {
  if (!["returned", "exit", "question"].includes(outcome.ending))
    return whyNotReturned(outcome, "main");
  const [afterDifficulty, ...rounds] = repliesOf(outcome);
  if (afterDifficulty === undefined)
    return "`main` asks nothing. Its first `input()` must ask for the difficulty.";
  const silent = rounds.findIndex((reply) => saysCaught(reply) === undefined);
  if (silent >= 0)
    return `After house ${answers[silent + 1]}, the program says neither \`caught\` nor \`robbed\`. Ask for nothing but the difficulty and the houses.`;
  if (rounds.length < answers.length - 1)
    return `The program ends after ${rounds.length} of the ${ROUNDS} rounds.`;
  return undefined;
}

function faultOfEnding(outcome: Outcome): string | undefined {
  const replies = repliesOf(outcome);
  if (!/christmas/i.test(replies.at(-1) ?? ""))
    return outcome.ending === "question"
      ? `After ${ROUNDS} houses the program asks another question, before it has said whether \`Christmas\` was saved.`
      : "At the end, print a line on whether `Christmas` was saved.";
  const scores = [...replies.join("\n").matchAll(/(?<!high[\s_-]*)score\s*:\s*(-?\d+)/gi)];
  const score = scores.at(-1)?.[1];
  if (score === undefined) return "At the end, print `Score:` and the number.";
  const due = POINTS.catch * countOf(catchesIn(outcome), Boolean);
  if (Number(score) === due) return undefined;
  return `The score is given as ${score}, but ${POINTS.catch} for each catch makes ${due}.`;
}

/** Resolves to every game's catches, or to the failure of the first game that is wrong by itself. */
async function playAll(
  program: Program,
  games: readonly string[][],
  faultOf: (outcome: Outcome, answers: readonly string[]) => string | undefined,
): Promise<boolean[][] | Failure> {
  const calls = games.map((answers) => ({ name: "main", args: [], answers }));
  const outcomes = await program.callAll(
    calls,
    (outcome, index) => faultOf(outcome, itemAt(games, index)) !== undefined,
  );
  const [last, answers] = [
    itemAt(outcomes, outcomes.length - 1),
    itemAt(games, outcomes.length - 1),
  ];
  const message = faultOf(last, answers);
  if (message === undefined) return outcomes.map(catchesIn);
  if (last.ending === "missing") return { message };
  const whole = transcriptOf(last, answers)
    .map(({ text }) => text)
    .join("");
  const text =
    last.ending === "flood" ? whole.slice(0, LONGEST_TRANSCRIPT) : whole.slice(-LONGEST_TRANSCRIPT);
  return {
    message,
    given: { text: `main(), with the answers ${answers.join(", ")}` },
    got: { text: "This game", picture: { kind: "console", text } },
    ...tracesOf(last),
    printed: undefined,
  };
}

function wrongRate(difficulty: keyof typeof HOUSES, catches: readonly boolean[]): Failure {
  const caught = countOf(catches, Boolean);
  const advice =
    caught === 0
      ? "`input()` gives a text, and a text is never equal to a number."
      : "Make the street from the difficulty, and choose his house from it at random.";
  return {
    message: `On \`${difficulty}\`, about one round in ${HOUSES[difficulty]} is a catch. ${advice}`,
    given: {
      text: `${catches.length} rounds on ${difficulty}`,
      picture: { kind: "street", houses: housesOn(difficulty) },
    },
    expected: { text: `About ${Math.round(catches.length / HOUSES[difficulty])} catches` },
    got: {
      text: `${caught} catches`,
      picture: {
        kind: "tally",
        counts: [
          ["caught", caught],
          ["robbed", catches.length - caught],
        ],
      },
    },
  };
}

async function checkWholeGames(program: Program): Promise<Failure | null> {
  const draw = draws("tinselmoth", "guards");
  const houses = housesOn("hard");
  const guards = Array.from({ length: WHOLE_GAMES }, () => shuffled(houses, draw).slice(0, ROUNDS));
  const games = await playAll(
    program,
    guards.map((guarded) => ["hard", ...guarded.map(String)]),
    (outcome, answers) => faultOfRounds(outcome, answers) ?? faultOfEnding(outcome),
  );
  if (!Array.isArray(games)) return games;
  const rounds = games.flat();
  // A game that takes safe houses away has a few more catches.
  if (
    !isPlausible(
      countOf(rounds, Boolean),
      rounds.length,
      1 / houses.length,
      1 / (houses.length - 1),
    )
  )
    return wrongRate("hard", rounds);
  const caughtAt = guards.flat().filter((_, round) => rounds[round]);
  const counts = houses.map(
    (house) => [`house ${house}`, countOf(caughtAt, (at) => at === house)] as const,
  );
  const given = { text: `${WHOLE_GAMES} games on hard` };
  const got = { text: "These catches", picture: { kind: "tally", counts } } as const;
  if (counts.some(([, count]) => count === 0))
    return {
      message:
        "There is a house at which he is never caught. On `hard` he can come to any of the 7.",
      given,
      got,
    };
  if (games.every((game) => countOf(game, Boolean) < 2))
    return {
      message: "No game had two catches. Choose his house anew in each round, inside the loop.",
      given,
    };
  return null;
}

async function checkFirstRounds(program: Program): Promise<Failure | null> {
  const starts = Array.from({ length: FIRST_ROUNDS }, (_, game) => [
    "easy",
    String(1 + (game % HOUSES.easy)),
  ]);
  const games = await playAll(program, starts, faultOfRounds);
  if (!Array.isArray(games)) return games;
  const rounds = games.flat();
  return isPlausible(countOf(rounds, Boolean), rounds.length, 1 / HOUSES.easy)
    ? null
    : wrongRate("easy", rounds);
}

export async function checkGame(program: Program): Promise<Failure | null> {
  const failure = (await checkWholeGames(program)) ?? (await checkFirstRounds(program));
  // Each game loaded the file afresh, and the last was left half played.
  await program.reload();
  return failure;
}
