// What a course is made of, and what a check finds. All that is found is plain data, for any front end.
import type { Program, PythonError } from "./program.ts";

export type Picture =
  /** Rows of `.`, `o` and `#`. A marked square is a row and a column. */
  | {
      readonly kind: "squares";
      readonly rows: readonly string[];
      readonly marked?: readonly (readonly [row: number, column: number])[];
    }
  /** Rows of `x` and spaces, which may differ in length. */
  | { readonly kind: "grid"; readonly rows: readonly string[] }
  | {
      readonly kind: "street";
      readonly houses: readonly number[];
      readonly labels?: Readonly<Record<number, string>>;
    }
  | {
      readonly kind: "tally";
      readonly counts: readonly (readonly [label: string, count: number])[];
    }
  | { readonly kind: "console"; readonly text: string };

/** A value as Python writes it, or a few words, and a picture of it. */
export interface Panel {
  readonly text: string;
  readonly picture?: Picture;
}

/** Sentences here have code between backticks. */
export interface Failure {
  readonly message: string;
  /** The call that was made, and a picture of its arguments. */
  readonly given?: Panel;
  readonly expected?: Panel;
  readonly got?: Panel;
  readonly printed?: string;
  /** The line to mark in the editor. */
  readonly line?: number;
  readonly error?: PythonError;
}

export interface Step {
  readonly id: string;
  readonly title: string;
  /** The marks of a file in which this step and all before it hold. */
  readonly marks: number;
  readonly functions: readonly string[];
  /** Resolves to null if the step holds. */
  check(program: Program): Promise<Failure | null>;
}

export interface Course {
  readonly id: string;
  readonly title: string;
  readonly steps: readonly Step[];
}

export interface Lesson {
  readonly paragraphs: readonly string[];
  /** An example: what is given, and what comes of it. */
  readonly example: readonly Panel[];
  readonly hints: readonly string[];
}

/** What only the workshop's page needs of a course. */
export interface Lessons {
  readonly summary: string;
  /** The first lines of a new file, and its last. */
  readonly opening: string;
  readonly closing?: string;
  /** The stub of each function, by its name. */
  readonly stubs: Readonly<Record<string, string>>;
  readonly steps: Readonly<Record<string, Lesson>>;
  /** What to try after the last step. No check marks it. */
  readonly ideas: readonly string[];
}
