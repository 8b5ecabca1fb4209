// What `gridcade check` prints: the ladder of one file with its pictures, or a table of many.
import stringWidth from "string-width";
import { printable } from "../engine/errors.ts";
import { firstFailing, outOf } from "../workshop/check.ts";
import type { Course, Failure, Panel, Picture } from "../workshop/course.ts";
import { commonestStumble, type Marked } from "../workshop/marking.ts";
import { errorLine } from "../workshop/python-errors.ts";

const WIDEST_BAR = 20;
const LONGEST_CAPTION = 25;

const linesOf = (text: string): string[] => text.trimEnd().split("\n").map(printable);
const plain = (sentence: string): string => printable(sentence.replaceAll("`", ""));
const indented = (lines: readonly string[]): string[] =>
  lines.map((line) => `    ${line}`.trimEnd());
const padded = (text: string, width: number): string =>
  text + " ".repeat(width - stringWidth(text));

function draw(picture: Picture): string[] {
  switch (picture.kind) {
    case "squares": {
      const marked = picture.marked?.map(String) ?? [];
      const rows = picture.rows.map((row, y) =>
        [
          y,
          ...[...row].map((mark, x) => (marked.includes(`${y},${x}`) ? `(${mark})` : ` ${mark} `)),
        ].join(""),
      );
      return [`  ${picture.rows.map((_, x) => x).join("  ")}`, ...rows];
    }
    case "grid":
      return picture.rows.map((row) => `|${row}|`);
    case "street": {
      const houses = picture.houses.map((house) => [
        " /\\ ",
        `|${house} |`,
        picture.labels?.[house] ?? "",
      ]);
      return sideBySide(houses, 1);
    }
    case "tally": {
      const most = Math.max(1, ...picture.counts.map(([, count]) => count));
      const bars = picture.counts.map(
        ([, count]) => `${"█".repeat(Math.round((WIDEST_BAR * count) / most))} ${count}`,
      );
      return sideBySide([picture.counts.map(([label]) => label), bars], 1);
    }
    case "console":
      return linesOf(picture.text).map((line) => `| ${line}`);
  }
}

function sideBySide(columns: readonly (readonly string[])[], gap: number): string[] {
  const widths = columns.map((lines) => gap + Math.max(...lines.map((line) => stringWidth(line))));
  const height = Math.max(0, ...columns.map(({ length }) => length));
  return Array.from({ length: height }, (_, y) =>
    columns
      .map((lines, x) => padded(lines[y] ?? "", widths[x] ?? 0))
      .join("")
      .trimEnd(),
  );
}

function explain({ message, given, expected, got, error, printed }: Failure): string[] {
  const panels = Object.entries({ Given: given, Expected: expected, Got: got }).filter(
    (entry): entry is [string, Panel] => entry[1] !== undefined,
  );
  const pictures = panels.flatMap(([title, { picture }]) =>
    picture ? [[title.slice(0, LONGEST_CAPTION), ...draw(picture)]] : [],
  );
  return [
    plain(message),
    ...panels.map(([title, { text }]) => `${`${title}:`.padEnd(10)}${printable(text)}`),
    ...(error
      ? [
          printable(errorLine(error)),
          ...error.frames.map(({ name, line }) => `  line ${line}, in ${printable(name)}`),
        ]
      : []),
    ...(pictures.length > 0 ? ["", ...sideBySide(pictures, 1)] : []),
    ...(printed ? ["", "It printed:", ...draw({ kind: "console", text: printed })] : []),
  ];
}

function ladderOf(course: Course, { name, report }: Marked): string[] {
  const steps = course.steps.flatMap(({ id }, index) => {
    const failure = report.failures[index];
    return failure ? [`  ✗ ${id}`, ...indented(explain(failure))] : [`  ✓ ${id}`];
  });
  return [
    `${printable(name)}: ${report.marks} of ${outOf(course)}`,
    ...(report.broken ? indented(explain(report.broken)) : steps),
    ...report.notes.map((note) => `  ${plain(note)}`),
  ];
}

function tableOf(course: Course, rows: readonly Marked[]): string[] {
  const stepOf = ({ report }: Marked): string =>
    report.broken ? plain(report.broken.message) : (firstFailing(course, report)?.id ?? "-");
  return sideBySide(
    [
      ["Name", ...rows.map(({ name }) => printable(name))],
      ["Marks", ...rows.map(({ report }) => String(report.marks).padStart(5))],
      ["First failing step", ...rows.map(stepOf)],
    ],
    2,
  );
}

/** A class gets each pupil's first failure, and then the table. */
export function checkReport(course: Course, rows: readonly Marked[]): string {
  const [only] = rows;
  if (only && rows.length === 1) return ladderOf(course, only).join("\n");
  const failures = rows.flatMap(({ name, report }) => {
    const failure = report.failures.find(Boolean);
    if (!failure || report.broken) return [];
    return [
      `${printable(name)}: ✗ ${firstFailing(course, report)?.id}`,
      ...indented(explain(failure)),
      "",
    ];
  });
  const title = `${course.title}, out of ${outOf(course)}`;
  return [...failures, title, "", ...tableOf(course, rows), "", commonestStumble(course, rows)]
    .join("\n")
    .trimEnd();
}
