import type { JSX } from "preact";
import { HouseArt } from "../boards/street/art/houses.tsx";
import { GreedyMoth } from "../boards/street/art/moth.tsx";
import { Paints } from "../boards/street/art/paints.tsx";
import { Moon, Present } from "../boards/street/art/props.tsx";
import "./card-art.css";

export const shortTitle = "Tinselmoth";

/** The turret's usual roof would vanish against this sky. */
const RED_ROOFS = { "--roof": "#a8405e" };

/** The sky is at the top and the street at the foot. The snow overflows, and the card clips it. */
export function CardArt(): JSX.Element {
  return (
    <div class="moth-card-art" aria-hidden="true">
      <svg viewBox="0 0 300 300" aria-hidden="true">
        <Paints />
        <g transform="translate(222 114)scale(-.48 .48)">
          <Moon />
        </g>
        <path d="M14 56h0m2 96h0m176 14h0" stroke="#fffb" stroke-width="4" />
      </svg>
      <svg class="street" viewBox="0 0 300 300" aria-hidden="true">
        <path d="M-990 240Q-200 230 0 270l300-30h990v99H-990" fill="#8d95df" />
        {[1, 2, 4, 3].map((number, place) => (
          <g
            key={number}
            style={RED_ROOFS}
            transform={`translate(${8 + place * 71} ${184 - place * 5})scale(.68)`}
          >
            <HouseArt number={number} />
          </g>
        ))}
      </svg>
      <svg class="hero" viewBox="0 0 300 300" aria-hidden="true">
        <g transform="translate(132 94)rotate(-4)scale(.8)">
          <GreedyMoth />
        </g>
      </svg>
    </div>
  );
}

export function Emblem(): JSX.Element {
  return (
    <svg class="emblem" viewBox="-20 -23 40 40" aria-hidden="true">
      <Present />
    </svg>
  );
}
