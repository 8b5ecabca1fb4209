import type { JSX } from "preact";
import { SquaresPicture, Trail } from "../boards/squares/pieces.tsx";
import "./card-art.css";

export function CardArt(): JSX.Element {
  return (
    <div class="trails-card-art" aria-hidden="true">
      <SquaresPicture rows={["o++", ".oo", "o++"]}>
        <Trail squares={["a3", "b2", "c2"]} />
      </SquaresPicture>
    </div>
  );
}

export function Emblem(): JSX.Element {
  return (
    <svg class="emblem" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="12" fill="#0b5f86" />
      <path d="m6.5 15.5 4.5-7 6.5 4" fill="none" stroke="#fff6e0" stroke-width="1.5" />
      <circle cx="6.5" cy="15.5" r="2.6" fill="#5fe8dc" />
      <circle cx="11" cy="8.5" r="2.6" fill="#5fe8dc" />
      <circle cx="17.5" cy="12.5" r="3" fill="#ffd45e" />
    </svg>
  );
}
