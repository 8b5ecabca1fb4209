// The courses and the games with bots as cards, for a pupil to take one or a teacher to mark one.
import type { ComponentChildren, JSX } from "preact";
import { playbooks } from "../../bots/playbooks.ts";
import { ValueError } from "../../engine/errors.ts";
import { catalogue } from "../../games/catalogue.ts";
import { courses } from "../../workshop/check.ts";
import { lessonsOf } from "../../workshop/lessons/index.ts";
import { cardOf } from "../home/cards.ts";
import { hrefOf } from "../shell/address.ts";
import { Trouble } from "../shell/trouble.tsx";
import { Grid } from "./pictures.tsx";
import "./chooser.css";

interface CardProps {
  readonly id: string;
  readonly href: string;
  readonly children: ComponentChildren;
}

function Card({ id, href, children }: CardProps): JSX.Element {
  const game = catalogue.find((each) => each.id === id);
  const Art = game && cardOf(game).CardArt;
  return (
    <li>
      <a class="card" data-game={id} href={href}>
        <span class="course-art" aria-hidden="true">
          <span>{Art ? <Art /> : <Grid rows={["  x  x", "x xxxx", "xxxxxx", "xxx xx"]} />}</span>
        </span>
        {children}
      </a>
    </li>
  );
}

/** Each card leads to `page`. */
export function CourseCards({ page }: { page: string }): JSX.Element {
  return (
    <ul class="course-cards">
      {courses.map((course) => (
        <Card key={course.id} id={course.id} href={hrefOf(page, [["course", course.id]])}>
          <h3>{course.title}</h3>
          <p>{lessonsOf(course).summary}</p>
          <span class="label">{course.steps.length} steps</span>
        </Card>
      ))}
    </ul>
  );
}

export function BotCards({ page }: { page: string }): JSX.Element {
  return (
    <ul class="course-cards bot-cards">
      {playbooks.map(({ entry: { id, title } }) => (
        <Card key={id} id={id} href={hrefOf(page, [["game", id]])}>
          <h3>A bot for {title}</h3>
        </Card>
      ))}
    </ul>
  );
}

/** What `draw` makes of the address, or else why the address names nothing. */
export function orTrouble(page: string, draw: () => JSX.Element): JSX.Element {
  try {
    return draw();
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    return (
      <Trouble way={{ label: "See what there is", href: hrefOf(page) }}>{error.message}</Trouble>
    );
  }
}
