// The guided path to a good Bubbles bot in Python: four goals, each judged on the last hundred games.
import type { Pair, Results } from "../../contest/results.ts";
import type { Lesson, Picture } from "../course.ts";
import { boardPicture, type Point } from "../courses/bubbles-boards.ts";

export interface Goal {
  readonly id: string;
  readonly title: string;
  readonly lesson: Lesson;
  /** The pupil's bot is the first row. Undefined until the rival that it needs has played. */
  isMet(results: Results): boolean | undefined;
}

const board = (bubbles: readonly Point[], marked: readonly Point[]): Picture =>
  boardPicture(bubbles, [], marked);

const isFaultless = ({ rows: [own] }: Results): boolean => own?.faults === 0;

const against =
  (rival: string, isEnough: (pair: Pair) => boolean): Goal["isMet"] =>
  (results) => {
    if (!isFaultless(results)) return false;
    const pair = results.pairs.find(({ a, b }) => a === results.rows[0] && b.name === rival);
    return pair && isEnough(pair);
  };

const leads = ({ lead }: Pair): boolean => lead.mean > 0 && lead.isClearOfZero;

const ACROSS: readonly Point[] = [
  [3, 1],
  [3, 2],
  [3, 3],
];
const DOWN: readonly Point[] = [
  [0, 4],
  [1, 4],
  [2, 4],
];

const BUBBLES_PATH: readonly Goal[] = [
  {
    id: "legal",
    title: "Any legal move",
    isMet: isFaultless,
    lesson: {
      paragraphs: [
        "A bot is a function, `choose(turn)`. It is called once a turn, and returns its move.",
        '`turn` is a dictionary. `turn["moves"]` is the list of the empty squares, such as `"d4"`: the letter is the column, and the number is the row.',
        "Return any one of them. Press Watch a game to see your bot play, and Play 100 games to reach this goal: a hundred games without a fault.",
      ],
      example: [{ text: 'return "e4"', picture: board([[3, 4]], [[3, 4]]) }],
      hints: [
        "`[0]` after a list gives its first item.",
        "`random.choice` takes a list, and gives one of its items by chance.",
        '`print(turn["moves"])` shows you the list on each turn, while you watch a game.',
      ],
    },
  },
  {
    id: "random",
    title: "Beat random",
    isMet: against("random", leads),
    lesson: {
      paragraphs: [
        "Four or more bubbles in a line pop, across, down or on a diagonal, and score. `random` scatters its bubbles, so blockers spoil most of its lines. Keep yours together.",
        '`turn["view"]["board"]` is a list of 8 texts, the top row first: `"."` is empty, `"o"` a bubble and `"#"` a blocker. `board[row][column]` counts from 0. This turns a move into those numbers:',
        '    row = int(move[1]) - 1\n    column = "abcdefgh".index(move[0])',
        "Give each move a worth, and return the move with the highest. To reach the goal, your lead must be more than luck would explain.",
      ],
      example: [
        {
          text: "This square has three neighbours",
          picture: board(
            [
              [2, 2],
              [2, 3],
              [3, 2],
            ],
            [[3, 3]],
          ),
        },
      ],
      hints: [
        "A simple worth is the number of bubbles on the eight squares around the move.",
        "Mind the edges. `board[8]` is an error, and `board[-1]` is the bottom row.",
        'If `worth(move)` is a function inside `choose`, then `max(turn["moves"], key=worth)` is the best move.',
      ],
    },
  },
  {
    id: "greedy",
    title: "Beat greedy",
    isMet: against("greedy", leads),
    lesson: {
      paragraphs: [
        "`greedy` pops every line as soon as it can, for about 4 points. But two lines that pop in one move score 7 × 3 = 21. To beat `greedy`, hold single lines back.",
        "Think in runs. A run is four squares in a line, and it is open while it has no blocker. Its gaps are its empty squares. A move is worth more for each open run that it is a gap of, and much more if that run is nearly full.",
        "You can ask the real rules what a move would do, without playing it:",
        '    from gridcade import bubbles\n\n    state = bubbles.suppose(turn["view"], "any text")\n    after = bubbles.view(bubbles.play(state, move))\n    points = after["score"] - turn["view"]["score"]',
        "The text only decides where the make-believe blocker lands.",
      ],
      example: [
        { text: "One line: 4 points. Wait.", picture: board(ACROSS, [[3, 4]]) },
        { text: "Two lines: 21 points. Go.", picture: board([...ACROSS, ...DOWN], [[3, 4]]) },
      ],
      hints: [
        "List the runs with three loops: over the four directions `(0, 1)`, `(1, 0)`, `(1, 1)` and `(1, -1)`, over the rows, and over the columns. Keep a run if all four of its squares are on the board, and none is a blocker.",
        "For each run, add `4 ** bubbles` to the worth of each of its gaps, where `bubbles` is how many it holds. That alone plays much like `greedy`.",
        "Now look at the points. Take a move that scores 21 or more at once. Give one that scores less a very low worth, so that it is played only when nothing else is left.",
      ],
    },
  },
  {
    id: "crosses",
    title: "Twice greedy",
    isMet: against("greedy", ({ a, b }) => a.scores.mean >= 2 * b.scores.mean),
    lesson: {
      paragraphs: [
        "Do not wait for crosses: build them. A cross is two open runs, in different directions, that share one gap, its centre. Their other gaps are its arms.",
        "Each turn, find the cross with the fewest arms still to fill, and fill one. Play the centre last. The goal is a mean of twice what `greedy` scores on the same games.",
        "Plan afresh on every turn, because a blocker may have spoilt your cross.",
      ],
      example: [
        { text: "Fill this arm first", picture: board([...ACROSS, [0, 4], [2, 4]], [[1, 4]]) },
        { text: "Then the centre", picture: board([...ACROSS, ...DOWN], [[3, 4]]) },
      ],
      hints: [
        "Keep each run as its direction and its list of gaps. For each empty square, try each pair of the runs that have it as a gap.",
        "A square that is the only gap of some run pops that run. Leave out every cross that has such a square as an arm.",
        "Of a cross's arms, fill the one with the highest worth from the last goal. It helps other runs too. With no cross left, fall back on that worth alone.",
        "Crosses on two moves in a row multiply: the second scores 7 × 5 = 35. If a cross is ready, and another lacks just one arm, fill that arm first.",
      ],
    },
  },
];

const PATHS: Readonly<Record<string, readonly Goal[]>> = { "bubbles python": BUBBLES_PATH };

/** Empty where there is no guided path. */
export const pathOf = (game: string, language: string): readonly Goal[] =>
  PATHS[`${game} ${language}`] ?? [];
