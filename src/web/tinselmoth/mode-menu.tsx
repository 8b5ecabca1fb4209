import type { JSX } from "preact";
import type { Mode } from "../../games/entry.ts";
import { tinselmothEntry } from "../../games/tinselmoth/entry.ts";
import { tinselmoth } from "../../games/tinselmoth/game.ts";
import { HOUSES } from "../../games/tinselmoth/info.ts";
import { rankedFigure } from "../../narration/figures.ts";
import { HouseArt } from "../boards/street/art/houses.tsx";
import { GreedyMoth } from "../boards/street/art/moth.tsx";
import { Paints } from "../boards/street/art/paints.tsx";
import { Moon } from "../boards/street/art/props.tsx";
import { arcade } from "../shell/arcade.ts";
import { Bar } from "../shell/bar.tsx";
import "./styles/menu.css";

const LENGTHS: Readonly<Record<string, number>> = HOUSES;

function LittleStreet({ houses }: { houses: number }): JSX.Element {
  const numbers = Array.from({ length: houses }, (_, index) => index + 1);
  return (
    <svg
      viewBox={`${355 - houses * 51} 40 ${houses * 102 + 50} 200`}
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      <path d="M-620 258 1380 178v160H-620" fill="#8d95df" />
      {numbers.map((number) => {
        const x = 380 + (number - 1 - houses / 2) * 102;
        return (
          <g key={number} transform={`translate(${x} ${74 - x * 0.04})`}>
            <HouseArt number={number} />
          </g>
        );
      })}
    </svg>
  );
}

function Difficulty({ mode, onChoose }: { mode: Mode; onChoose(): void }): JSX.Element {
  const best = arcade.records.highScore(tinselmoth.id, mode.id);
  return (
    <button type="button" class="moth-difficulty" onClick={onChoose}>
      <LittleStreet houses={LENGTHS[mode.id] ?? 0} />
      <b>{mode.title}</b> <span>{mode.summary}</span>{" "}
      {best && (
        <small>
          High score {rankedFigure(mode, best.figure)}
          {best.name && (
            <>
              , by <bdi>{best.name}</bdi>
            </>
          )}
        </small>
      )}
    </button>
  );
}

export function ModeMenu({ onChoose }: { onChoose(mode: string): void }): JSX.Element {
  return (
    <>
      <Bar />
      <main class="moth-menu">
        <div class="moth-layer moth-snow" />
        <svg viewBox="-170 -125 340 250" aria-hidden="true">
          <Paints />
          <g transform="translate(-44 -18)">
            <Moon />
          </g>
          <g transform="translate(24 4)rotate(8)">
            <GreedyMoth />
          </g>
        </svg>
        <h2>Which street will you guard?</h2>
        <div class="moth-difficulties">
          {tinselmothEntry.modes.map((mode) => (
            <Difficulty key={mode.id} mode={mode} onChoose={() => onChoose(mode.id)} />
          ))}
        </div>
      </main>
    </>
  );
}
