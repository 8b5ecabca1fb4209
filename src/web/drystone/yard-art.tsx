import type { JSX } from "preact";
import { firstFacing } from "../../games/drystone/stones.ts";
import type { Initial } from "../../games/drystone/types.ts";
import { Stone } from "../boards/wall-parts.tsx";

const WOOD = "#54371f";
const IRON = "#3c4556";
const MORTAR = "#eeece8";

/** A stone as it will appear. */
export function SpareStone({ stone, seed }: { stone: Initial; seed: number }): JSX.Element {
  return <Stone type={stone} seed={seed} cells={firstFacing(stone).cells} />;
}

/** In a box of 142 by 96. */
export function BarrowArt({ stone }: { stone: Initial | null }): JSX.Element {
  return (
    <>
      <ellipse cx="78" cy="91" rx="54" ry="5" fill="#0002" />
      {stone && (
        <g transform={`translate(${78 - firstFacing(stone).width * 10.5} 46)scale(.21)`}>
          <SpareStone stone={stone} seed={1} />
        </g>
      )}
      <g stroke={WOOD} stroke-width="2.5">
        <path d="M6 44l32 24 76 6M46 70l-4 20" fill="none" stroke-width="6" />
        <path class="tray" d="M26 44h104l-22 30H42z" fill="#c2412f" />
        <circle cx="114" cy="76" r="14" fill="#d8a76c" stroke-width="5" />
        <path d="M102 76h24m-12-12v24" />
      </g>
    </>
  );
}

/** A bucket that stands on the origin, filled to a `level` from 0 to 1. */
export function Pail({ level }: { level: number }): JSX.Element {
  const [rise, flare] = [level * 30, level * 3];
  return (
    <g stroke={IRON} stroke-width="2.5">
      <path d="M-20-38l4 35q16 6 32 0l4-35" fill="#6f8ca6" />
      <ellipse cy="-38" rx="20" ry="5" fill={IRON} />
      <path class="handle" d="M-20-38c0-28 40-28 40 0" fill="none" />
      {level > 0 && (
        <path
          d={`M-14-4q14 5 28 0l${flare} ${-rise}H${-14 - flare}z`}
          fill={MORTAR}
          stroke="none"
        />
      )}
      {level === 1 && (
        <path
          d="M-20-38q2-10 11-9 7-10 16-2 12 0 13 11-8 4-13 3v7q-4 4-7 0v-6q-13 1-20-4"
          fill="#fff"
        />
      )}
    </g>
  );
}

/** In a box of 115 by 96. */
export function SnailArt(): JSX.Element {
  return (
    <g stroke={WOOD} stroke-width="2.5">
      <path
        d="M88 46l-3-16m12 16l5-15M12 78q14-10 30-12h36c0-30 28-28 27-6q0 18-18 18z"
        fill="#ffe9b8"
      />
      <circle cx="47" cy="39" r="34" fill="#ffb35c" />
      <path d="M85 29h.1m17 1h.1" stroke-width="6" />
      <path d="M90 54h.1m9 0h.1" stroke-width="4" />
      <path d="M91 61q4 4 7 0" fill="none" stroke-width="2" />
    </g>
  );
}
