// Right solutions to each course, and the same with one typical slip. A model wrote them all.
import { readFileSync } from "node:fs";

export const STYLES = ["plain", "compact", "chatty"];

export const solution = (course: string, style = "plain") =>
  readFileSync(new URL(`../fixtures/solutions/${course}/${style}.py`, import.meta.url), "utf8");

/** The step that fails first, what its message says, and the change to the plain solution. */
type Slip = [step: string, message: RegExp, right: string, wrong: string];

const RAISE = 'raise ValueError("non-rectangle grid is invalid")';
const LOOK_AT_ALL = "for row in grid:\n        if len";

export const SLIPS: Record<string, Slip[]> = {
  lines: [
    ["count", /prints, but returns nothing/, "return count", "print(count)"],
    ["count", /returns nothing here/, "return count", ""],
    ["count", /too low/, "    return count", "        return count"],
    ["count", /too high/, '" " not in row', '"x" in row'],
    ["count", /too high/, '" " not in row', '"" not in row'],
    ["count", /too low/, "count = count + 1", "count = 1"],
    ["count", /too high/, "count + 1", "count + len(row)"],
    ["count", /too low/, '" " not in row', 'row.count("x") == len(grid)'],
    ["count", /must return a number/, "return count", "return str(count)"],
    ["count", /changed the grid/, "    return count", "    grid.clear()\n    return count"],
    ["count", /^Line 8: count is used before/, "count = 0", "total = 0"],
    ["count", /no function called tetris/, "def tetris", "def Tetris"],
    ["count", /^Line 7: A colon is missing/, "not in row:", "not in row"],
    ["count", /^Line 7: This line has a curly quote/, '" " not', "“ ” not"],
    ["count", /^Line 5: This line has a no-break space/, "count = 0", "count\u00a0= 0"],
    ["ragged", /raised no error/, RAISE, 'print("non-rectangle grid is invalid")'],
    ["ragged", /Write raise in place of return/, "raise", "return"],
    ["ragged", /raises Exception, and must raise ValueError/, "ValueError", "Exception"],
    ["ragged", /raised no error/, "!=", "<"],
    ["ragged", /raised no error/, LOOK_AT_ALL, LOOK_AT_ALL.replace("grid", "grid[-1:]")],
    ["message", /letter for letter/, '"non-', '"Non-'],
    ["message", /letter for letter/, RAISE, "raise ValueError"],
  ],
  bubbles: [
    ["board", /one and the same list/, "    return board\n", '    return [["."] * 8] * 8\n'],
    [
      "board",
      /second board has the first/,
      "def new_board():",
      "def new_board(board=[]):\n    return board or (board.extend(fresh()) or board)\ndef fresh():",
    ],
    ["board", /8 rows/, "range(8)", "range(1, 8)"],
    ["board", /swapped/, 'board[row][column] = "o"', 'board[column][row] = "o"'],
    ["board", /not ==/, 'board[row][column] = "o"', 'board[row][column] == "o"'],
    [
      "blocker",
      /^Line 18: An index is past the end/,
      "row = random.randint(0, 7)",
      "row = random.randint(0, 8)",
    ],
    ["blocker", /All 64 squares/, "column = random.randint(0, 7)", "column = random.randrange(7)"],
    ["blocker", /All 64 squares/, "column = random.randint(0, 7)", "column = row"],
    [
      "blocker",
      /on a bubble or on another blocker/,
      '    board[row][column] = "#"',
      '    if board[row][column] != ".":\n        return drop_blocker(board)\n    board[row][column] = "#"',
    ],
    ["blocker", /Put import random/, "import random", ""],
    ["valid", /negative index wraps/, "0 <= row < 8", "row < 8"],
    ["valid", /not empty/, '== "."', '!= "#"'],
    ["valid", /not over/, "    return True", "        return True"],
    [
      "straight",
      /wrapped round the board/,
      "while on_board(r, c)",
      "while -8 <= r < 8 and -8 <= c < 8",
    ],
    ["straight", /line across was not found/, "for way in [1, -1]", "for way in [1]"],
    ["straight", /at least four/, ">= 4", ">= 3"],
    ["straight", /was not found/, ">= 4", "== 4"],
    ["straight", /list of lines/, "lines.append(line)", "lines += line"],
    ["straight", /A line is missing/, "lines.append(line)", "return [line]"],
    [
      "straight",
      /^Line 44: This loop never ends/,
      "line.append((r, c))\n                r += down * way\n                c += right * way",
      "pass",
    ],
    ["diagonal", /down to the left was not found/, ", (1, -1)]", "]"],
    [
      "score",
      /counted more than once/,
      'if board[r][c] == "o":\n                count',
      "if True:\n                count",
    ],
    ["score", /board is as it was/, 'board[r][c] = "."', "pass"],
    ["multiplier", /back to 1/, "line_count < 2", "line_count < 1"],
    ["multiplier", /more than it was/, "multiplier + line_count", "line_count"],
  ],
  tinselmoth: [
    ["street", /another difficulty/, "sizes[difficulty.lower()]", "sizes.get(difficulty.lower, 7)"],
    [
      "aim",
      /not an index/,
      "return random.choice(houses)",
      "return random.randint(1, len(houses))",
    ],
    [
      "aim",
      /about as often/,
      "return random.choice(houses)",
      "return houses[random.randint(1, len(houses)) - 2 if len(houses) < 3 else random.randint(1, 2)]",
    ],
    [
      "aim",
      /changed the list/,
      "return random.choice(houses)",
      "random.shuffle(houses)\n    return houses[0]",
    ],
    [
      "aim",
      /prints, but returns nothing/,
      "return random.choice(houses)",
      "print(random.choice(houses))",
    ],
    ["street", /no 'EASY' in it/, ".lower()", ""],
    ["street", /from 1 to 3/, "] + 1))", "]))"],
    [
      "game",
      /a text is never equal to a number/,
      'int(input("Which house? "))',
      'input("Which house? ")',
    ],
    [
      "game",
      /No game had two catches/,
      "    for round_number in range(5):\n        target = choose_house(houses)",
      "    target = choose_house(houses)\n    for round_number in range(5):",
    ],
    ["game", /ends after 4 of the 5/, "range(5)", "range(1, 5)"],
    ["game", /asks another question/, "range(5)", "range(6)"],
    ["game", /given as 100, but 100 for each catch makes 200/, "score += 100", "score = 100"],
    ["game", /neither caught nor robbed/, "He robbed house", "He got into"],
    ["game", /print Score:/, '"Score:"', '"Points"'],
    [
      "game",
      /On easy, about one round in 3/,
      'make_street(input("Easy, medium or hard? "))',
      'input() and make_street("hard")',
    ],
    ["game", /never caught/, "target = choose_house(houses)", "target = random.randint(1, 3)"],
    ["clue", /wrong way round/, "def clue(house, target)", "def clue(target, house)"],
    ["block", /Look at all of them/, "target in guarded", "target == guarded[0]"],
    [
      "switch",
      /leave the target out/,
      "return random.choice(others)",
      "return random.choice(houses)",
    ],
    ["switch", /nothing in the list/, "if others and ", "if "],
    [
      "presents",
      /different ones/,
      "random.sample(houses, count)",
      "random.choices(houses, k=count)",
    ],
    [
      "presents",
      /sometimes two/,
      "random.randint(1, min(2, len(houses)))",
      "random.randrange(1, 2)",
    ],
    [
      "safe",
      /remove itself gives None/,
      "houses.remove(house)\n    return houses",
      "return houses.remove(house)",
    ],
    ["safe", /by its number/, "houses.remove(house)", "houses.pop(house % len(houses))"],
  ],
};

export function withSlip(course: string, [, , right, wrong]: Slip) {
  const source = solution(course);
  if (!source.includes(right)) throw new Error(`The plain solution has no ${right}`);
  return source.replace(right, wrong);
}
