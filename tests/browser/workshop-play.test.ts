import type { Page } from "@playwright/test";
import { expect, test } from "../support/browser.ts";
import { solution } from "../support/solutions.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const figure = (page: Page, name: string) => page.getByRole("status", { name, exact: true });
const square = (page: Page, name: string) => page.locator(`.run button[name="${name}"]`);
const trouble = (page: Page) => page.locator(".run").getByRole("alert");

async function run(page: Page, source: string) {
  await page.getByRole("textbox", { name: "Your program" }).fill(source);
  await button(page, "Run").click();
}

async function tap(page: Page, squares: string) {
  for (const name of squares.split(" ")) await square(page, name).click();
}

test("Bubbles is played on the pupil's functions, slips and all", async ({ visit }) => {
  const page = await visit("#/workshop?course=bubbles");
  await button(page, "Run").click();
  await expect(page.getByText(/Not written yet: new_board, place/)).toBeVisible();

  const right = `${solution("bubbles")}
def drop_blocker(board):
    print("<b>Thud</b>")
    board[7][7] = "#"
    return 7, 7
`;
  await run(page, right.replace(", (1, -1)]", "]").replace('== "."', '!= "o"'));
  await tap(page, "d1 c2 b3 a4 h8");
  await expect(page.getByText("You played row 7, column 7.")).toBeVisible();
  await expect(square(page, "a4")).toHaveAccessibleName("a4, bubble");
  await expect(figure(page, "Score")).toHaveText("0");
  await expect(page.getByRole("log")).toHaveText("<b>Thud</b>\n".repeat(5));

  await run(page, right);
  await expect(square(page, "a4")).toHaveAccessibleName("a4, empty");
  await tap(page, "d1 c2 b3 a4 h8");
  await expect(page.getByText("is_valid returned False for row 7, column 7.")).toBeVisible();
  await expect(figure(page, "Score")).toHaveText("4");
  await expect(square(page, "d1")).toHaveAccessibleName("d1, empty");
});

test("a whole Tinselmoth game is played in the console, by keyboard", async ({ visit }) => {
  const page = await visit("#/workshop?course=tinselmoth");
  await run(page, solution("tinselmoth"));
  await expect(page.getByRole("textbox", { name: "Easy, medium or hard?" })).toBeFocused();
  await page.keyboard.type("easy\n");
  await expect(page.getByRole("textbox", { name: "Which house?" })).toBeFocused();
  await page.keyboard.type("1\n2\n3\n1\n2\n");
  await expect(page.getByText("The program ended.")).toBeVisible();
  const text = await page.getByRole("log").innerText();
  expect(text.match(/Which house\? \d\n/g)).toHaveLength(5);
  expect(text).toContain(`Score: ${100 * (text.split("caught").length - 1)}\nChristmas`);
  await expect(page.getByRole("log")).toBeFocused();
});

test("a painted grid is counted both ways, and outlives a run", async ({ visit }) => {
  const page = await visit("#/workshop?course=lines");
  await run(page, "def tetris(grid):\n    print(len(grid), 'rows')\n    return 2");
  await expect(page.getByText("They agree.")).toBeVisible();
  await button(page, "Row 4, column 3").click();
  await expect(page.getByText("They differ.")).toBeVisible();
  await expect(figure(page, "True count")).toHaveText("3");
  await expect(figure(page, "Your count")).toHaveText("2");
  await expect(page.getByRole("log")).toHaveText("5 rows");

  await run(page, solution("lines"));
  await expect(figure(page, "Your count")).toHaveText("3");
});

test("code that runs away is ended or stopped, and the next run is clean", async ({ visit }) => {
  const page = await visit("#/workshop?course=tinselmoth");
  await run(page, "n = 0\nwhile n < 1:\n    pass");
  await expect(trouble(page)).toContainText("Line 2: This loop never ends.");
  await run(page, "while True: print('ho')");
  await expect(trouble(page)).toContainText("prints without end");
  await run(page, "def down(): down()\ndown()");
  await expect(trouble(page)).toContainText("RecursionError");
  await expect(button(page, "Stop")).toBeDisabled();

  // One operation that never ends, which only Stop or the clock can end.
  await run(page, "left = input('Ready?')\nsum(range(10 ** 15))");
  await page.getByRole("textbox", { name: "Ready?" }).press("Enter");
  await button(page, "Stop").click();
  await expect(page.getByText("The program is stopped.")).toBeVisible();

  await run(page, "def show():\n    print(left)\nprint('Fresh')\nshow()");
  await expect(trouble(page)).toContainText("Line 2: Nothing is called left here.");
  await expect(trouble(page)).toContainText("line 4 → line 2 in show");
  await expect(page.locator(".marked-line")).toHaveText("print(left)");
  await expect(page.getByRole("log")).toHaveText("Fresh");
});
