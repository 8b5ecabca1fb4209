import type { JSX } from "preact";
import { itemAt } from "../../engine/item-at.ts";
import { DazzledMoth } from "../boards/street/art/caught-moth.tsx";
import { Garlands } from "../boards/street/art/house-parts.tsx";
import { HouseArt } from "../boards/street/art/houses.tsx";
import { GreedyMoth } from "../boards/street/art/moth.tsx";
import { ClueSign, Post, PowerUpArt, Star } from "../boards/street/art/props.tsx";

function Guarding(): JSX.Element {
  return (
    <g>
      {[1, 2, 3].map((number) => (
        <g key={number} transform={`translate(${number * 50 - 42} ${76 - number * 3})scale(.44)`}>
          <HouseArt number={number} />
        </g>
      ))}
      <path
        d="M70 26q56-8 60 36"
        fill="none"
        stroke="#ffcd45"
        stroke-width="4"
        stroke-dasharray="0 8"
      />
      <g transform="translate(44 38)rotate(8)scale(.3)">
        <GreedyMoth />
      </g>
      <g transform="translate(132 150)scale(.62)">
        <Post />
      </g>
    </g>
  );
}

function Spending(): JSX.Element {
  return (
    <g>
      <g transform="translate(10 20)rotate(-6)scale(.78)">
        <PowerUpArt item="clue" />
      </g>
      <g transform="translate(86 13)rotate(6)scale(.78)">
        <PowerUpArt item="double" />
      </g>
      <g transform="translate(18 66)scale(.5)">
        <HouseArt number={4} />
      </g>
      <g transform="translate(110 148)scale(.9)">
        <ClueSign answer="higher" points={1} />
      </g>
    </g>
  );
}

function Catching(): JSX.Element {
  return (
    <g>
      <g transform="translate(88 42)scale(.62)">
        <HouseArt number={2} />
        <Garlands />
      </g>
      <g transform="translate(50 150)scale(.7)">
        <Post />
      </g>
      <g transform="translate(50 52)scale(.38)">
        <DazzledMoth />
      </g>
      {[102, 122, 142].map((x) => (
        <g key={x} transform={`translate(${x} 17)scale(.8)`}>
          <Star />
        </g>
      ))}
    </g>
  );
}

export function StepPicture({ step }: { step: number }): JSX.Element {
  const Scene = itemAt([Guarding, Spending, Catching], step);
  return (
    <svg viewBox="0 0 160 160" aria-hidden="true">
      <rect width="160" height="160" rx="16" fill="#25297a" />
      <path d="M0 132q80-12 160-12v24q0 16-16 16H16q-16 0-16-16" fill="#8d95df" />
      <Scene />
    </svg>
  );
}
