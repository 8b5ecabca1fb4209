// The pictures of a lesson and of a failed check, drawn with the games' own pieces.
import type { JSX } from "preact";
import { NAMES, SIDE } from "../../boards/squares.ts";
import type { Panel, Picture } from "../../workshop/course.ts";
import { Sprite, SquaresPicture } from "../boards/squares/pieces.tsx";
import { HouseArt } from "../boards/street/art/houses.tsx";
import { Paints } from "../boards/street/art/paints.tsx";
import "./pictures.css";

type Of<Kind> = Extract<Picture, { kind: Kind }>;

const INDEXES = Array.from({ length: SIDE }, (_, index) => index);
const HOUSE_STYLES = 7;

function Squares({ rows, marked = [] }: Of<"squares">): JSX.Element {
  const squaresWith = (mark: string): string =>
    rows
      .flatMap((row, y) => [...row].flatMap((each, x) => (each === mark ? `(${y}, ${x})` : [])))
      .join(", ") || "none";
  const label = `Bubbles: ${squaresWith("o")}. Blockers: ${squaresWith("#")}. Ringed: ${marked.map(([y, x]) => `(${y}, ${x})`).join(", ") || "none"}.`;
  const numbers = INDEXES.map((index) => <span key={index}>{index}</span>);
  return (
    <div class="picture-squares" role="img" aria-label={label}>
      <div class="columns">{numbers}</div>
      <div class="rows">{numbers}</div>
      <SquaresPicture rows={rows}>
        {marked.map(([row, column]) => (
          <Sprite look="ringed" square={NAMES[row * SIDE + column] ?? ""} />
        ))}
      </SquaresPicture>
    </div>
  );
}

export function Grid({ rows }: Pick<Of<"grid">, "rows">): JSX.Element {
  const label = rows.map((row) => [...row].map((cell) => (cell === " " ? "empty" : "x")).join(" "));
  return (
    <div class="picture-grid" role="img" aria-label={`Rows: ${label.join("; ")}`}>
      {rows.map((row) => (
        <div>
          {[...row].map((cell) => (
            <span class={cell === " " ? "" : "filled"} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Street({ houses, labels = {} }: Of<"street">): JSX.Element {
  return (
    <ul class="picture-street" aria-label="Houses">
      {houses.map((house) => (
        <li key={house}>
          <svg viewBox="0 0 100 160" aria-hidden="true">
            <Paints />
            <HouseArt number={((house + HOUSE_STYLES - 1) % HOUSE_STYLES) + 1} />
          </svg>
          <b>{house}</b>
          {labels[house] && <small>{labels[house]}</small>}
        </li>
      ))}
    </ul>
  );
}

export function Tally({ counts }: Pick<Of<"tally">, "counts">): JSX.Element {
  const most = Math.max(1, ...counts.map(([, count]) => count));
  return (
    <dl class="picture-tally">
      {counts.map(([label, count]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd style={{ "--share": count / most }}>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Printed({ children }: { children: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <pre class="picture-console" tabIndex={0} translate={false}>
      {children}
    </pre>
  );
}

function drawn(picture: Picture): JSX.Element {
  switch (picture.kind) {
    case "squares":
      return <Squares {...picture} />;
    case "grid":
      return <Grid {...picture} />;
    case "street":
      return <Street {...picture} />;
    case "tally":
      return <Tally {...picture} />;
    case "console":
      return <Printed>{picture.text}</Printed>;
  }
}

interface PanelsProps {
  readonly panels: readonly (Panel & { readonly label?: string })[];
}

/** Pictures side by side, each under its caption. */
export function Panels({ panels }: PanelsProps): JSX.Element {
  return (
    <div class="panels">
      {panels.map(({ label, text, picture }) => (
        <figure data-kind={picture?.kind}>
          <figcaption>
            {label && <span class="label">{label}</span>}
            <code translate={false}>{text}</code>
          </figcaption>
          {picture && drawn(picture)}
        </figure>
      ))}
    </div>
  );
}
