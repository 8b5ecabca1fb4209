// The presenter of a game whose stone is aimed, turned and dropped straight. The selection is the
// move that is aimed at, such as "3:1", and nothing is played until the target "lay" is picked.
import type { GameView } from "../engine/game.ts";
import {
  cellsOf,
  type Drop,
  dropAt,
  dropOf,
  type Fault,
  type Heights,
  moveOf,
} from "../games/drystone/drops.ts";
import {
  cellsAt,
  type Facing,
  firstFacing,
  STONES,
  turned,
  turnShift,
} from "../games/drystone/stones.ts";
import type { Initial } from "../games/drystone/types.ts";
import { wallInWords, whereItLies } from "../narration/drops.ts";
import { counted } from "../narration/figures.ts";
import type { Button, Picked, Presentation, Presenter, Selection } from "./presenter.ts";
import type { Cell, WallMarks } from "./wall.ts";

/** What a game's rules say about the stone in play. */
export interface Aiming {
  readonly heights: Heights;
  /** The stone in play, then those to come. */
  readonly stones: readonly Initial[];
  /** The seed of the stone in play. Those to come count on from it. */
  readonly seed: number;
  /** Where it may be laid. */
  readonly places: readonly Drop[];
  faultOf(drop: Drop): Fault | undefined;
}

export interface AimedGame<View extends GameView> {
  aimingOf(view: View): Aiming;
  /**
   * All but the aiming. A button of its own, such as Toss, plays its target as a move, and a prompt
   * of its own says what to do with a stone that has no place. `fault` is that of the player's aim.
   */
  present(view: View, fault?: Fault): Omit<Presentation<WallMarks>, "targets">;
}

export const LAY = "lay";

/** The targets that keys pick, by `KeyboardEvent.key`. */
export const AIMING_KEYS: Readonly<Record<string, string>> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "turn",
  ArrowDown: "next",
};

/** The target of a tap on a cell: it goes to a place there, turning the stone if need be. */
export const tapOn = ([x, y]: Cell): string => `tap ${x} ${y}`;
/** The target of a drag to a column, which never turns the stone. */
export const dragTo = (column: number): string => `drag ${column}`;

const STEERING: readonly Button[] = [
  { target: "left", label: "Left", repeats: true },
  { target: "right", label: "Right", repeats: true },
  { target: "turn", label: "Turn", repeats: true },
];

/** The drop nearest to this left edge that is between the posts. */
function dropNear({ heights }: Aiming, facing: Facing, x: number): Drop {
  return dropAt(heights, facing, Math.max(0, Math.min(x, heights.length - facing.width)));
}

/** A new stone hangs unturned over the middle, so that it gives no place away. */
function aimOf(aiming: Aiming, [move]: Selection): Drop | undefined {
  const {
    heights,
    stones: [stone],
  } = aiming;
  if (!stone) return undefined;
  if (move) return dropOf(heights, stone, move);
  const facing = firstFacing(stone);
  return dropAt(heights, facing, (heights.length - facing.width) >> 1);
}

/** The place after the aim, or else the first that needs no turn, or else the first. */
function nextOf(places: readonly Drop[], aim: Drop): Drop | undefined {
  const index = places.findIndex((place) => moveOf(place) === moveOf(aim));
  if (index >= 0) return places[(index + 1) % places.length];
  return places.find(({ facing }) => facing === aim.facing) ?? places[0];
}

function steered(aiming: Aiming, aim: Drop, rows: number, target: string): Drop | undefined {
  const { facing, x } = aim;
  const [action, ...numbers] = target.split(" ");
  const [column = 0, row = 0] = numbers.map(Number);
  const overColumn = dropNear(aiming, facing, column - ((facing.width - 1) >> 1));
  const isOnStone = action === "tap" && row >= rows && column >= x && column < x + facing.width;
  if (action === "turn" || isOnStone) {
    const next = turned(facing, 1);
    return dropNear(aiming, next, x + turnShift(facing, next));
  }
  if (action === "left") return dropNear(aiming, facing, x - 1);
  if (action === "right") return dropNear(aiming, facing, x + 1);
  if (action === "next") return nextOf(aiming.places, aim) ?? aim;
  if (action === "drag") return overColumn;
  if (action !== "tap") return undefined;
  const isTapped = (cell: Cell): boolean => cell[0] === column && cell[1] === row;
  return (
    nextOf(
      aiming.places.filter((place) => cellsOf(place).some(isTapped)),
      aim,
    ) ?? overColumn
  );
}

export function aimingPresenter<View extends GameView>(
  game: AimedGame<View>,
): Required<Omit<Presenter<View, WallMarks>, "selectionAfterMove">> {
  function present(view: View, selection: Selection): Presentation<WallMarks> {
    const aiming = game.aimingOf(view);
    const { heights, stones, seed, places } = aiming;
    const aim = aimOf(aiming, selection);
    const fault = aim && aiming.faultOf(aim);
    const shown = game.present(view, selection.length > 0 ? fault : undefined);
    const { rows, top = rows } = shown.marks;
    const description = wallInWords(heights, top, stones.slice(1));
    const queue = stones
      .map((type, index) => ({ type, seed: seed + index, cells: firstFacing(type).cells }))
      .slice(1);
    const held = aim && { type: aim.facing.initial, seed, cells: cellsAt(aim.facing, aim.x, rows) };
    const marks = { ...shown.marks, description, queue, held };
    if (!aim || view.over) return { ...shown, marks, targets: [] };

    const { name } = STONES[aim.facing.initial];
    const isStuck = places.length === 0;
    const choice =
      (isStuck && shown.prompt) || `The ${name} has ${counted(places.length, "place")}.`;
    const aimed = `${name} ${whereItLies(aim)}. ${fault?.sentence ?? "It fits."}`;
    const news = [shown.headline, shown.news, description, choice].filter(Boolean).join(" ");
    return {
      ...shown,
      marks: {
        ...marks,
        places: places.map(cellsOf),
        // A bad aim that the player has not chosen would only hide the wall.
        ...((selection.length > 0 || !fault) && {
          landing: { cells: cellsOf(aim), isGood: !fault, word: fault?.word ?? "Snug" },
          gaps: fault?.gaps ?? [],
          played: fault?.cells,
        }),
      },
      targets: [LAY],
      buttons: [
        ...STEERING,
        ...(shown.buttons ?? []),
        { target: LAY, label: "Lay", isDisabled: isStuck },
      ],
      prompt: choice,
      spoken: { news: selection.length > 0 ? "" : news, prompt: aimed },
    };
  }

  function pick(view: View, selection: Selection, target: string): Picked {
    const aiming = game.aimingOf(view);
    const aim = aimOf(aiming, selection);
    if (!aim) return { selection };
    if (target === LAY) {
      const refusal = aiming.faultOf(aim)?.sentence;
      if (!refusal) return { move: moveOf(aim) };
      const wayOut = aiming.places.length === 0 && game.present(view).headline;
      return { refusal: wayOut || refusal, selection: [moveOf(aim)] };
    }
    if (isDropMove(target)) return { selection: [target] };
    const next = steered(aiming, aim, game.present(view).marks.rows, target);
    return next ? { selection: [moveOf(next)] } : { move: target };
  }

  return { present, pick, targetsOf: (_, move) => (isDropMove(move) ? [move, LAY] : [move]) };
}

const isDropMove = (text: string): boolean => text.includes(":");
