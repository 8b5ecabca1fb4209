import type { JSX } from "preact";
import { HouseArt } from "./art/houses.tsx";
import { GreedyMoth } from "./art/moth.tsx";
import { Paints } from "./art/paints.tsx";
import { Moon } from "./art/props.tsx";

/** The picture on the home page. Its snow runs on past the square, for a card of any shape to clip. */
export function CardArt(): JSX.Element {
  return (
    <svg
      viewBox="0 0 300 300"
      width="100%"
      height="100%"
      overflow="visible"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <Paints />
      <g transform="translate(106 76)scale(.66)">
        <Moon />
      </g>
      <path d="M24 24h0m20 124h0m236-10h0m-6-116h0" stroke="#fffb" stroke-width="4" />
      <path d="M-990 240Q-200 230 0 270l300-30h990v99H-990" fill="#8d95df" />
      {[1, 2, 4, 3].map((number, place) => (
        <g key={number} transform={`translate(${5 + place * 73} ${190 - place * 5})scale(.7)`}>
          <HouseArt number={number} />
        </g>
      ))}
      <g transform="translate(182 96)rotate(8)scale(.82)">
        <GreedyMoth />
      </g>
    </svg>
  );
}
