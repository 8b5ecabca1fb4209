// The lessons of the course `bubbles`.
import type { Lessons } from "../course.ts";
import { boardPicture, type Point } from "../courses/bubbles-boards.ts";
import { stub } from "./stub.ts";

type Points = readonly Point[];

function run([row, column]: Point, [down, right]: Point, length: number): Points {
  return Array.from({ length }, (_, n) => [row + n * down, column + n * right]);
}

const ACROSS = run([2, 1], [0, 1], 4);
const DOWN = run([1, 3], [1, 0], 4);
const SLOPE = run([1, 5], [1, -1], 4);
const CROSS = [...ACROSS, ...DOWN];
const ONE: Points = [[2, 5]];
const OTHER: Points = [[4, 1]];

export const bubblesLessons: Lessons = {
  summary:
    "Write the rules of Bubbles, and play the real board on them. Lists of lists, and loops.",
  opening: '# Bubbles.\n# "." is empty, "o" a bubble and "#" a blocker.\n\nimport random',
  closing: 'if __name__ == "__main__":\n    print(new_board())',
  stubs: {
    new_board: stub("new_board()", "Return a new, empty board of 8 rows of 8 squares."),
    place: stub("place(board, row, column)", "Put a bubble on that square."),
    drop_blocker: stub(
      "drop_blocker(board)",
      "Put a blocker on a random square, and return that square.",
    ),
    is_valid: stub(
      "is_valid(board, row, column)",
      "Return whether that square is on the board and empty.",
    ),
    is_over: stub("is_over(board)", "Return whether the game is over."),
    find_lines: stub(
      "find_lines(board, row, column)",
      "Return the lines through the bubble on that square.",
    ),
    pop: stub("pop(board, lines)", "Empty the lines' squares, and return how many bubbles went."),
    next_multiplier: stub(
      "next_multiplier(multiplier, line_count)",
      "Return the multiplier for the next turn.",
    ),
  },
  steps: {
    board: {
      paragraphs: [
        'You write the rules, and gridcade draws the board, takes the clicks and adds up the score. A board is a list of 8 rows, and a row is a list of 8 texts: `"."` for an empty square, `"o"` (the small letter) for a bubble, and `"#"` for a blocker.',
        "Rows and columns count from 0, from the top left, and the row comes first. So `board[2][5]` is the sixth square of the third row.",
        "`new_board()` returns an empty board. It makes new lists each time that it is called, and each row is a list of its own.",
        "`place(board, row, column)` puts a bubble on that square and on no other. It changes the board that it is given, so it need not return anything. In both functions, replace the word `pass` with your own lines. Then press Run and click a square.",
      ],
      example: [
        { text: "board = new_board()", picture: boardPicture([], [], []) },
        { text: "After place(board, 2, 5)", picture: boardPicture(ONE, [], ONE) },
      ],
      hints: [
        "`[0] * 3` makes the list `[0, 0, 0]`. A row can be made like that.",
        "`[row] * 8` is a trap: it holds the same row eight times, so one bubble would show in all eight.",
        "In `new_board`, start with an empty list. Loop 8 times, and `append` a fresh row each time. Then return the list.",
        '`place` is one assignment, with a single `=`. In a plain list, `pets[1] = "cat"` would change one item. A board needs two indexes.',
      ],
    },
    blocker: {
      paragraphs: [
        '`drop_blocker(board)` picks one square at random and puts a `"#"` on it, in the board that it is given. No other square changes. It returns the square as a pair, `(row, column)`.',
        "All 64 squares must be equally likely, whatever they hold. A blocker can land on a bubble, or on another blocker. The module `random`, which the top of your file imports, rolls the dice:",
        "    roll = random.randint(1, 6)  # 1 to 6, both included",
      ],
      example: [
        { text: "Before", picture: boardPicture([...ONE, ...OTHER], [], []) },
        { text: "This time it returns (4, 1)", picture: boardPicture(ONE, OTHER, OTHER) },
      ],
      hints: [
        "You need two random numbers: one for the row, and another for the column.",
        "Rows and columns go from 0 to 7. There is no need to look at what the square holds.",
        "Keep both numbers in variables, so that the square you change is the square you return. `return a, b` returns a pair.",
      ],
    },
    valid: {
      paragraphs: [
        "`is_valid(board, row, column)` returns `True` if that square is on the board and empty, and `False` if not. It may be asked about any numbers, such as row 8 or column -1, and must not crash. Take care: Python reads the index -1 as the last one, but here it is off the board.",
        "`is_over(board)` returns `True` if the game is over. Use this rule: the game is over when no square is empty. While one is, return `False`.",

        "Both functions only look. Neither changes the board.",
        "If you want a challenge, you may end the game sooner, once blockers leave no room for four bubbles in a row. Check accepts that too.",
      ],
      example: [
        { text: "is_valid(board, 2, 5) is False", picture: boardPicture(ONE, OTHER, ONE) },
        { text: "is_valid(board, 0, 0) is True", picture: boardPicture(ONE, OTHER, [[0, 0]]) },
      ],
      hints: [
        "Ask whether the square is on the board before you ask what it holds.",
        "Python can test a range in one go: `1 <= month <= 12`. Test the row and the column.",
        'For `is_over`, one `"."` anywhere is enough to answer `False`.',
        "Loop over the rows, and return `False` as soon as one has an empty square. Return `True` only after the loop.",
      ],
    },
    straight: {
      paragraphs: [
        "A line is an unbroken run of four or more bubbles. It ends at an empty square, a blocker or the edge, and never wraps round. A run of six is one line of six squares.",
        "`find_lines(board, row, column)` is called when a bubble has just been put on that square. It finds the lines through that bubble, across and down. The bubble can be at the end of a line or in its middle, and in two lines at once. Take it in parts: collect the bubbles to its right, then those to its left, and add up and down once that works.",
        "Return a list of lines. Each line is a list of its `(row, column)` squares, in any order, with the new bubble's square in it once. With no line, return `[]`. Leave the board as it was. A list that holds one line looks like this:",
        "    [[(2, 1), (2, 2), (2, 3), (2, 4)]]",
      ],
      example: [
        {
          text: "find_lines(board, 2, 3)",
          picture: boardPicture([...ACROSS, [3, 3], [2, 6]], [], [[2, 3]]),
        },
        {
          text: "[[(2, 1), (2, 2), (2, 3), (2, 4)]]",
          picture: boardPicture([...ACROSS, [3, 3], [2, 6]], [], ACROSS),
        },
      ],
      hints: [
        "Put a finger on the new bubble. Walk left while you meet bubbles, then go back and walk right. What you touched is the run across.",
        "A direction is what one step adds to the row and the column: `(0, 1)` is right and `(1, 0)` is down. With minus signs, it is the opposite way.",
        "Write a helper that walks from a square in one direction and returns the bubbles' squares. Use `while`, and test that the row and the column are from 0 to 7 before you look at the square.",
        "For each of the two directions, join the new square, the walk one way and the walk the other way. If that makes four or more, `append` it to your lines. Return them after both directions.",
      ],
    },
    diagonal: {
      paragraphs: [
        "Press Run and make four bubbles on a slope. If `find_lines` only looks across and down, it misses them.",
        "Make it find both diagonals too: the one that goes down to the right, and the one that goes down to the left. All else stays the same, so one bubble can now be in up to four lines.",
      ],
      example: [
        { text: "find_lines(board, 2, 4)", picture: boardPicture(SLOPE, [], [[2, 4]]) },
        { text: "[[(1, 5), (2, 4), (3, 3), (4, 2)]]", picture: boardPicture(SLOPE, [], SLOPE) },
      ],
      hints: [
        "On a diagonal, each step changes both the row and the column.",
        "Down to the right, both go up by 1. Down to the left, the row goes up by 1 and the column goes down by 1.",
        "If you loop over a list of directions, add two to it. A diagonal can leave by any edge, so test both numbers at each step.",
      ],
    },
    score: {
      paragraphs: [
        '`pop(board, lines)` is given a list of lines, like the one that `find_lines` returns. It makes each of their squares `"."` in the board that it is given, and changes no other.',
        "It returns how many bubbles went. A bubble where lines cross counts once, so two crossing lines of four make 7. With no lines, it returns 0.",
      ],
      example: [
        { text: "Two lines that cross", picture: boardPicture([...CROSS, [6, 6]], [], CROSS) },
        { text: "pop returns 7", picture: boardPicture([[6, 6]], [], []) },
      ],
      hints: [
        "You need a loop inside a loop: over the lines, and over each line's squares.",
        "`for row, column in line:` takes each square apart for you.",
        "When you come to a crossing for the second time, it is already empty. So count a square only if it still holds a bubble, and then empty it.",
      ],
    },
    multiplier: {
      paragraphs: [
        "Making several lines with one bubble earns a multiplier. `next_multiplier(multiplier, line_count)` is given the multiplier so far and the number of lines just made, and returns the new multiplier.",
        "With fewer than two lines, it returns 1. With two or more, it returns a number that is greater than `multiplier`. How much greater is your own rule.",
        "This step brings you to 90, which is all that Check gives. The last ten marks are your teacher's, for ideas of your own.",
      ],
      example: [
        { text: "One line: next_multiplier(3, 1) is 1", picture: boardPicture(ACROSS, [], ACROSS) },
        {
          text: "Two lines: next_multiplier(3, 2) is more than 3",
          picture: boardPicture(CROSS, [], CROSS),
        },
      ],
      hints: [
        "There are two cases, so you need one `if`.",
        "No line at all is also fewer than two.",
        "In the other case, build on `multiplier`: add to it, or multiply it. A fixed number will not always be greater.",
      ],
    },
  },
  ideas: [
    "Earn your teacher's ten marks with any of these, or with your own. Put them in new functions, so that the steps still hold, and say in a comment what you did.",
    "End the game as soon as no line can be made any more, even though some squares are empty.",
    "Write a function that suggests a good square to play.",
    "Print the board with its row and column numbers, and play a whole game with `input()` in ordinary Python.",
    "Invent a special bubble, such as one that clears the blockers next to it.",
  ],
};
