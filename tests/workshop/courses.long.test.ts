import { describe, expect, test } from "vitest";
import { courses, firstFailing, outOf, summaryOf } from "../../src/workshop/check.ts";
import { check } from "../support/python.ts";
import { SLIPS, STYLES, solution, withSlip } from "../support/solutions.ts";

describe.each(courses)("$id", (course) => {
  test.each(STYLES)("the %s solution gets full marks", async (style) => {
    const { marks, failures } = await check(course.id, solution(course.id, style));
    expect(failures.filter(Boolean).map(summaryOf)).toEqual([]);
    expect(marks).toBe(outOf(course));
  });

  test.for(SLIPS[course.id])("a slip fails %s with %s", async (slip) => {
    const step = course.steps.findIndex(({ id }) => id === slip[0]);
    const report = await check(course.id, withSlip(course.id, slip), step + 1);
    const summary = summaryOf(report.failures.find(Boolean));
    expect([firstFailing(course, report).id, summary]).toEqual([
      slip[0],
      expect.stringMatching(slip[1]),
    ]);
    expect(report.marks).toBe(course.steps[step - 1]?.marks ?? 0);
  });
});
