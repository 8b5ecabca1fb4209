import type { JSX } from "preact";
import { Stones, stonesOf } from "../boards/wall-parts.tsx";
import "./card-art.css";

export const shortTitle = "1 over 2";

export function CardArt(): JSX.Element {
  return (
    <svg class="one-over-two-card-art" viewBox="-50 -550 600 600" aria-hidden="true">
      <path d="M-2000 0h4500v900h-4500" fill="#86bd50" />
      <Stones stones={stonesOf(".aaa. bbbcc bbbcc ddeec", "LSWPP")} />
    </svg>
  );
}

export function Emblem(): JSX.Element {
  return (
    <svg class="emblem" viewBox="-10 -310 420 420" aria-hidden="true">
      <Stones stones={stonesOf(".aa. bbcc", "PPP")} />
    </svg>
  );
}
