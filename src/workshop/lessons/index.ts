// The lessons of each course, and the file that a pupil starts from.
import type { Course, Lessons } from "../course.ts";
import { bubblesLessons } from "./bubbles.ts";
import { linesLessons } from "./lines.ts";
import { tinselmothLessons } from "./tinselmoth.ts";

const LESSONS: Readonly<Record<string, Lessons>> = {
  lines: linesLessons,
  bubbles: bubblesLessons,
  tinselmoth: tinselmothLessons,
};

export function lessonsOf(course: Course): Lessons {
  const lessons = LESSONS[course.id];
  if (!lessons) throw new Error(`the course ${course.id} has no lessons`);
  return lessons;
}

/** A runnable file, with a stub for each function in the order of the steps. */
export function starterOf(course: Course): string {
  const { opening, stubs, closing } = lessonsOf(course);
  const names = new Set(course.steps.flatMap((step) => step.functions));
  const parts = [opening, ...[...names].map((name) => stubs[name]), closing];
  return `${parts.filter(Boolean).join("\n\n\n")}\n`;
}
