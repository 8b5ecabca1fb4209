import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "../support/browser.ts";
import { gridcade, scratchFolder } from "../support/command.ts";
import { button, downloaded } from "../support/replays.ts";
import { SLIPS, STYLES, solution } from "../support/solutions.ts";
import { CHROMEBOOK, handIn, programBox, WITH_PYTHON } from "../support/workshop-page.ts";

const PROGRAMS = [
  ...STYLES.map((style) => solution("lines", style)),
  ...SLIPS.lines.map(([, , right, wrong]) => solution("lines").replace(right, wrong)),
  "",
  "\x89PNG\0",
  "#".repeat(300_000),
  "def tetris(grid):\n    while True: pass",
  "import builtins\nbuiltins.len = None\ndef tetris(grid): return 0",
];
const NAMES = ["Zoë", "=1+1", "<b>bold"];

test("a zip of 30 gets the same marks on the page, without a network, and by command", async ({
  visit,
  site,
}) => {
  const zip = zipSync(
    Object.fromEntries(
      PROGRAMS.map((text, n) => [
        `${NAMES[n] ?? `Pupil ${n}`}_${n}_assignsubmission_file_/lines.py`,
        Buffer.from(text),
      ]),
    ),
  );
  const page = await visit("#/workshop?course=lines", CHROMEBOOK);
  await programBox(page).fill("teachers_own = 1");
  await page.goto(`${site}#/marking?course=lines`);
  await expect(page.getByLabel("Link for pupils")).toHaveValue(`${site}#/workshop?course=lines`);
  await expect(page.getByRole("progressbar")).toBeHidden(WITH_PYTHON);
  await page.context().setOffline(true);
  await handIn(page, { "class.zip": zip }, { timeout: 400_000 });
  await expect(page.getByRole("rowheader")).toHaveCount(30);
  await expect(page.getByText('The step that failed most is "count"')).toBeVisible();

  const [file, marks] = ["class.zip", "marks.csv"].map((name) => join(scratchFolder(), name));
  writeFileSync(file, zip);
  await gridcade(["check", "lines", file, "--marks", marks]);
  const csv = await downloaded(page, "Download marks");
  expect(csv).toBe(readFileSync(marks, "utf8"));
  expect(csv).toContain(`"'=1+1/lines.py",100,100`);

  await button(page, "Pupil 3/lines.py").click();
  await expect(page.getByRole("dialog")).toContainText("prints, but returns nothing");
  await expect(page.getByRole("textbox", { name: "The pupil’s program" })).toContainText(
    "print(count)",
  );
  await page.keyboard.press("Escape");
  await page.goBack();
  await expect(programBox(page)).toHaveText("teachers_own = 1");
  await page.goForward();
  await expect(page.getByRole("rowheader")).toHaveCount(30);
});

test("a folder is marked by its pupils' names, and too many files lose no marks", async ({
  visit,
}) => {
  const page = await visit("#/marking?course=lines");
  const folder = scratchFolder({
    "Ada/lines.py": solution("lines"),
    "Bo/lines.py": "",
    "Bo/.DS_Store": "",
  });
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  const names = ["Ada/lines.py", "Bo/lines.py"];
  await expect(page.getByRole("rowheader")).toHaveText(names, WITH_PYTHON);
  await handIn(
    page,
    Object.fromEntries(Array.from({ length: 501 }, (_, n) => [`${n}.py`, "pass"])),
  );
  await expect(page.getByRole("alert")).toContainText("at most 500");
  await expect(page.getByRole("rowheader")).toHaveText(names);
});
