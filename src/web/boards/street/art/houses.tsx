import type { JSX } from "preact";
import { itemAt } from "../../../../engine/item-at.ts";
import { memo } from "../../../shell/memo.tsx";
import { Balcony, Bricks, GroundFloor, Smoke, Window, WindowPair } from "./house-parts.tsx";

function StepHouse(): JSX.Element {
  return (
    <g>
      <path
        d="M14 158 11 58h10V42h10V26h10V12h18v14h10v16h10v16h10l-3 100"
        fill="var(--wall,#d4553f)"
      />
      <path d="M89 58l-3 100h-7l2-100" fill="#1b174030" />
      <Bricks />
      <path
        d="M10 57h10m1-16h9m1-16h9m1-14h18m1 14h9m1 16h9m1 16h10"
        stroke="#fff"
        stroke-width="7"
      />
      <g transform="translate(43 40)">
        <Window />
      </g>
      <g transform="translate(0 82)">
        <WindowPair />
      </g>
      <GroundFloor />
    </g>
  );
}

function TimberHouse(): JSX.Element {
  return (
    <g>
      <path d="M68 50V20h12v40" fill="var(--roof,#6b3346)" />
      <g opacity="var(--lit,1)" transform="translate(75 9)">
        <Smoke />
      </g>
      <path d="M67 19h14" stroke="#fff" stroke-width="6" />
      <path d="M16 158v-46h68v46" fill="var(--wall,#c9604a)" />
      <path d="M10 114V70L50 14l40 56v44z" fill="var(--trim,#ffe9c4)" />
      <path
        d="M10 70v44h80V70zM50 72v42M10 114l12-14m68 14-12-14M34 42v28m32-28v28"
        fill="none"
        stroke="var(--roof,#6b3346)"
        stroke-width="4"
      />
      <path
        d="M4 74Q34 46 50 13 66 46 96 74"
        fill="none"
        stroke="var(--roof,#6b3346)"
        stroke-width="9"
      />
      <path d="M3 69Q33 42 50 9 67 42 97 69" fill="none" stroke="#fff" stroke-width="8" />
      <g transform="translate(43 44)">
        <Window />
      </g>
      <g transform="translate(0 80)">
        <WindowPair />
      </g>
      <GroundFloor />
    </g>
  );
}

function BellHouse(): JSX.Element {
  return (
    <g>
      <path
        d="M14 158 11 68Q30 62 30 38a20 22 0 0 1 40 0q0 24 19 30l-3 90"
        fill="var(--wall,#e39a2d)"
      />
      <path d="M89 68l-3 90h-7l2-90" fill="#1b174030" />
      <Bricks />
      <path
        d="M9 67Q29 62 29 38a21 22 0 0 1 42 0q0 24 20 29"
        fill="none"
        stroke="#fff"
        stroke-width="7"
      />
      <path d="M14 112h72" stroke="var(--trim,#fff0d4)" stroke-width="3" />
      <g transform="translate(43 38)">
        <Window />
      </g>
      <g transform="translate(0 80)">
        <WindowPair />
      </g>
      <GroundFloor />
    </g>
  );
}

function TurretHouse(): JSX.Element {
  return (
    <g>
      <path d="M13 158V74h74v84" fill="var(--wall,#2f9c9a)" />
      <path d="M7 78l10-36h50v36" fill="var(--roof,#3d3478)" />
      <path d="M12 56l5-16h40v14q-8 8-14 0-8 10-16 1-8 8-15 1" fill="#fff" />
      <path d="M50 158V46h38v112" fill="var(--wall,#2f9c9a)" />
      <path d="M50 50v108M84 50v106" stroke="#1b174030" stroke-width="6" />
      <Bricks />
      <path d="M44 50Q62 32 69 6q7 26 25 44z" fill="var(--roof,#3d3478)" />
      <path d="M56 33Q65 20 69 3q4 17 13 30-5 5-9 0-5 7-9 0-4 4-8 0" fill="#fff" />
      <g transform="translate(61 56)">
        <Window />
      </g>
      <g transform="translate(0 88)">
        <WindowPair />
      </g>
      <GroundFloor />
    </g>
  );
}

function BlueHouse(): JSX.Element {
  return (
    <g transform="matrix(-1 0 0 1 100 0)">
      <TimberHouse />
    </g>
  );
}

function BalconyHouse(): JSX.Element {
  return (
    <g>
      <BellHouse />
      <Balcony />
    </g>
  );
}

const STREET = [
  { Shape: BellHouse },
  { Shape: TimberHouse },
  { Shape: TurretHouse },
  { Shape: StepHouse },
  { Shape: BlueHouse, paint: "--wall:#3f6fd0;--trim:#cfeeff;--roof:#27407e;--door:#d93a4e" },
  { Shape: BalconyHouse, paint: "--wall:#e0608e" },
  { Shape: StepHouse, paint: "--wall:#4c9a52;--door:#d93a4e" },
];

const DARK = "--win:#23204d;--wall:#756093;--trim:#b0a5d0;--roof:#3b386b;--door:#23204d;--lit:0";

/** The house with this number, in a box of 100 by 160. */
export const HouseArt = memo(
  ({ number, isDark }: { number: number; isDark?: boolean }): JSX.Element => {
    const { Shape, paint } = itemAt(STREET, number - 1);
    return (
      <g style={isDark ? DARK : paint}>
        <Shape />
      </g>
    );
  },
);
