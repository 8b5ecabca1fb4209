import type { JSX } from "preact";
import { Stones, stonesOf } from "../boards/wall-parts.tsx";
import "./card-art.css";

export const shortTitle = "Mend";

export function CardArt(): JSX.Element {
  return (
    <svg class="mend-card-art" viewBox="-50 -550 600 600" aria-hidden="true">
      <path d="M-2000 0h4500v900h-4500" fill="#86bd50" />
      <path d="M-50-300h600" stroke="#d9483b" stroke-width="12" />
      <Stones stones={stonesOf(".aa.. .a... b..cc b.dde ffgge", "CPxxPxx")} />
    </svg>
  );
}

export function Emblem(): JSX.Element {
  return (
    <svg class="emblem" viewBox="-15 -265 330 330" aria-hidden="true">
      <Stones stones={stonesOf("aab abb", "CC")} />
    </svg>
  );
}
