import type { JSX } from "preact";
import type { Contest } from "../../contest/contest.ts";
import { contestOf } from "../../workshop/bots/trials.ts";
import { courseOf } from "../../workshop/check.ts";
import { address } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { Bar } from "../shell/bar.tsx";
import { BotCards, CourseCards, orTrouble } from "../workshop/chooser.tsx";
import { BotMarking } from "./bot-marking.tsx";
import { CourseMarking } from "./course-marking.tsx";
import "../workshop/bench.css";
import "./page.css";

function Chooser(): JSX.Element {
  return (
    <div class="page paper chooser">
      <Bar title="Marking" />
      <main>
        <h2>Set and mark a course</h2>
        <p>Pupils need only a link. Their files are marked on this device, and never leave it.</p>
        <CourseCards page="marking" />
        <h2>Rank a class’s bots</h2>
        <BotCards page="marking" />
      </main>
    </div>
  );
}

/** The teacher's page. */
export function Page(): JSX.Element {
  const { course, game, mode, seed } = Object.fromEntries(address.value.query);
  return orTrouble("marking", () => {
    if (course !== undefined) return <CourseMarking key={course} course={courseOf(course)} />;
    if (game === undefined) return <Chooser />;
    // Each ranking is on games that no pupil has seen, unless the address names a seed.
    const drawContest = (): Contest =>
      contestOf(game, seed ?? arcade.environment.randomText().slice(0, 16), mode);
    return <BotMarking key={game} game={drawContest().game} drawContest={drawContest} />;
  });
}
