// What Run shows. Mounting it starts a run, and unmounting it ends that.
import type { ComponentType, JSX } from "preact";
import { BubblesPlay } from "./bubbles.tsx";
import { ConsolePlay } from "./console.tsx";
import { LinesPlay } from "./lines.tsx";
import type { PlayProps } from "./use-run.ts";
import "./play.css";

/** Any other course is a whole program, and has a console. */
const PLAYS: Readonly<Record<string, ComponentType<PlayProps>>> = {
  bubbles: BubblesPlay,
  lines: LinesPlay,
};

export function Play(props: PlayProps): JSX.Element {
  const CoursePlay = PLAYS[props.course.id] ?? ConsolePlay;
  return <CoursePlay {...props} />;
}
