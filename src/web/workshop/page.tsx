import type { JSX } from "preact";
import { findById } from "../../games/catalogue.ts";
import { contestOf } from "../../workshop/bots/trials.ts";
import { courseOf } from "../../workshop/check.ts";
import { address, hrefOf } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { BotBench } from "./bot/bot-bench.tsx";
import { BotCards, CourseCards, orTrouble } from "./chooser.tsx";
import { LANGUAGES } from "./contest-fields.tsx";
import { CourseBench } from "./course-bench.tsx";
import "./bench.css";

/** The same games each time, so that only a change to the bot moves its mean. */
const USUAL_SEED = "one";

function Chooser(): JSX.Element {
  return (
    <div class="page paper chooser">
      <Bar title="Build it yourself" />
      <main>
        <h2>Write a game in Python</h2>
        <p>Step by step, with a lesson, hints and marks. There is nothing to install.</p>
        <CourseCards page="workshop" />
        <h2>Write a bot that plays one</h2>
        <p>In Python or JavaScript. Start with Bubbles, which has a guided path.</p>
        <BotCards page="workshop" />
        <p>
          Teaching a class? <a href={hrefOf("marking")}>Mark its hand-ins</a>.
        </p>
      </main>
    </div>
  );
}

/** The workshop. */
export function Page(): JSX.Element {
  const {
    course,
    game,
    language = "python",
    mode,
    seed = USUAL_SEED,
  } = Object.fromEntries(address.value.query);
  return orTrouble("workshop", () => {
    if (course !== undefined) return <CourseBench key={course} course={courseOf(course)} />;
    if (game === undefined) return <Chooser />;
    const { id } = findById("language", LANGUAGES, language);
    return <BotBench key={game + id} contest={contestOf(game, seed, mode)} language={id} />;
  });
}
