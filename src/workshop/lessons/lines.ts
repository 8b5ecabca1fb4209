// The lessons of the course `lines`.
import { NOT_A_RECTANGLE } from "../../grid/tetris.ts";
import type { Lessons } from "../course.ts";
import { stub } from "./stub.ts";

export const linesLessons: Lessons = {
  summary: "Count the full rows of a grid. One function, with lists, loops and your first error.",
  opening: '# Count the lines.\n# "x" is a filled cell and " " is an empty one.',
  closing: 'if __name__ == "__main__":\n    print(tetris([["x", "x"], ["x", " "]]))',
  stubs: { tetris: stub("tetris(grid)", "Return how many rows of the grid are full.") },
  steps: {
    count: {
      paragraphs: [
        'A grid is a list of rows, and a row is a list of cells. A filled cell is `"x"`, and an empty one is `" "`, a single space. This grid has two rows, and only the first is full:',
        '    [["x", "x", "x"],\n     ["x", " ", "x"]]',
        'In the editor, replace the word `pass` with your own lines, indented as it is. Make `tetris(grid)` return the number of rows that have no `" "` in them, which may be 0. A grid can be any size, down to one cell.',
        "Give the number back with `return`: `print` only shows it. Leave the grid as it was. Press Run to paint a grid and try your function, and Check for your marks. Keep the last two lines of the file: they try your function in ordinary Python.",
      ],
      example: [
        { text: "This grid", picture: { kind: "grid", rows: ["x  x", "xxxx", "xx x", "xxxx"] } },
        { text: "tetris returns 2" },
      ],
      hints: [
        "How would you do it on paper? You would look at one row at a time, and keep a tally.",
        "`for row in grid:` gives you each row in turn.",
        "`in` asks whether a list holds something: `3 in [1, 2]` is `False`. There is also `not in`.",
        "Start a count at 0 before the loop. Add 1 for each row without a space. Return the count after the loop, not inside it.",
      ],
    },
    ragged: {
      paragraphs: [
        "A grid whose rows differ in length is ragged. No count would be right for it, so `tetris` should refuse it. A function refuses by raising an error, which stops it at once:",
        "    if age < 0:\n        raise ValueError",
        "Make `tetris` raise a `ValueError` for a ragged grid. The odd row can be longer or shorter than the others, full or not, and first, last or in between. Other grids are counted as before.",
      ],
      example: [
        { text: "This grid", picture: { kind: "grid", rows: ["xxx", "x ", "xxx"] } },
        { text: "tetris raises ValueError" },
      ],
      hints: [
        "`len(row)` is the number of cells in a row.",
        "If all rows are equally long, each is as long as the first, `grid[0]`.",
        "Compare the length of every row with that of the first, whether the row is full or not. If they differ, use `raise`, and not `return` or `print`.",
      ],
    },
    message: {
      paragraphs: [
        "A good error says what went wrong. Its message goes in brackets after its name:",
        '    raise ValueError("an age cannot be negative")',
        `Give your error the message \`${NOT_A_RECTANGLE}\`. It must match letter for letter, with no capital and no full stop.`,
      ],
      example: [
        { text: "This grid", picture: { kind: "grid", rows: ["xx", "xxx"] } },
        {
          text: "The error",
          picture: { kind: "console", text: `ValueError: ${NOT_A_RECTANGLE}` },
        },
      ],
      hints: [
        "Only the line with `raise` has to change.",
        "The message is a text, so it needs quotes.",
        "Python puts `ValueError:` in front by itself, so leave that out. Mind the hyphen, and any space at either end.",
      ],
    },
  },
  ideas: [
    "Write a second function that counts the full columns.",
    "Write one that returns a new grid, with the full rows gone and empty ones added at the top.",
    "Print a grid with a frame round it, and an arrow beside each full row.",
  ],
};
