// The file that a bot starts from, and what its author needs to know of each game.
import type { Lesson } from "../course.ts";
import type { Language } from "../sandbox.ts";

/** What a move looks like, and the fields of the view that matter most. */
const GAME_NOTES: Readonly<Record<string, readonly string[]>> = {
  bubbles: [
    "A move is an empty square, such as `d4`. The view's `board` is 8 texts, the top row first: `.` is empty, `o` a bubble and `#` a blocker. It also has the `multiplier`.",
  ],
  tinselmoth: [
    "A move is a house to guard, such as `3`, or `2+5` with a Double Block. `clue:4` spends a Clue, and `take:clue` or `take:double` is the reward for a catch.",
    "The view has the `houses`, your `bag`, this round's `clue`, and whether he has his `tailwind`.",
  ],
  drystone: [
    "A turn is a stone. A move is the keys that set it, such as `cw left hard`. The turn's `placements` has the `cells` that each move fills, as `[x, y]` from the bottom left. Where it would do something, `mortar` is one more move, without a placement.",
    "The view has the `board`, top row first, with `.` for an empty cell, and the `stone` and the `queue`. To look ahead, split a move at its spaces, and play each key. A game ends after 1,000 turns.",
  ],
  "one-over-two": [
    "A move is a column and a number of clockwise turns, such as `3:1`, or `toss`. The column is the stone's left edge, from 1. Each stone laid scores 1.",
    "The view has the `heights` of the columns, the `stone` in hand, the `queue` of the next three, and the `tosses` left. Looking ahead through the queue pays. A game ends after 1,000 turns.",
  ],
  tag: [
    "Your bot plays another bot. A move is a square, such as `d4`, and `moves` has only those that are allowed. The turn's `seat` is 0 if your bot started the game, and 1 if not.",
    "The view's `board` is 8 texts, the top row first: `.` is empty, `o` a bubble and `#` a blocker. `last` is the square just played. `scores` is a pair, so your bot's points are `scores[seat]`. The first to 20 wins, and a fault loses.",
    "`greedy` takes the most points that it can. To beat it, look one move further: what could your rival score after your move?",
  ],
};

const pythonName = (game: string): string => game.replaceAll("-", "_");
const javascriptName = (game: string): string =>
  game.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** On a guided path, the first move is the pupil's to write. */
export function botStarter(language: Language, isGuided: boolean): string {
  if (language === "javascript")
    return "export default function choose(turn) {\n  // Return one of turn.moves.\n  return turn.moves[0];\n}\n";
  const body = isGuided ? "pass" : 'return random.choice(turn["moves"])';
  return `import random\n\n\ndef choose(turn):\n    """Return one of turn["moves"]."""\n    ${body}\n`;
}

export function botGuide(game: string, language: Language): Lesson {
  const isPython = language === "python";
  const name = isPython ? pythonName(game) : javascriptName(game);
  const lookAhead = isPython
    ? `    from gridcade import ${name}\n\n    state = ${name}.suppose(turn["view"], "any text")\n    after = ${name}.view(${name}.play(state, move))`
    : `    import { ${name} } from "gridcade";\n\n    const state = ${name}.suppose(turn.view, "any text");\n    const after = ${name}.view(${name}.play(state, move));`;
  return {
    paragraphs: [
      `A bot is ${isPython ? "the function `choose(turn)`" : "the file's default export, a function"}. It is given the turn's \`view\`, which is all that a player can see, and its legal \`moves\`. It returns one of them.`,
      ...(GAME_NOTES[game] ?? []),
      "The real rules can tell you what a move would do. The text decides the make-believe luck:",
      lookAhead,
      `Whatever you ${isPython ? "`print`" : "`console.log`"} is shown beside its turn. A function \`finish(turn)\`${isPython ? "" : ", if you export one,"} is told each game's last view.`,
    ],
    example: [],
    hints: [],
  };
}
