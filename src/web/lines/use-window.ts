import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Size } from "./drawing.ts";

const SMALLEST_CELL = 26;
const LARGEST_CELL = 76;
/** Room for a row's tick, and for each digit of its number. */
const TICK = 30;
const DIGIT = 9;

/** The part of a grid that is on screen: only as many cells as fit are ever drawn. */
export interface GridWindow extends Cell, Size {
  readonly cellPixels: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Fits a grid into an element, and moves just far enough to keep the cursor in sight. */
export function useWindow(
  room: RefObject<HTMLElement | null>,
  grid: Size,
  cursor: Cell,
): GridWindow {
  const [pixels, setPixels] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return undefined;
    const measure = (): void =>
      setPixels({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const across = pixels.width - TICK - DIGIT * (String(grid.height).length + 1);
  const fitted = Math.floor(Math.min(across / grid.width, pixels.height / grid.height));
  const cellPixels = clamp(fitted, SMALLEST_CELL, LARGEST_CELL);
  const width = clamp(Math.floor(across / cellPixels), 1, grid.width);
  const height = clamp(Math.floor(pixels.height / cellPixels), 1, grid.height);
  const corner = useRef<Cell>({ x: 0, y: 0 });
  corner.current = {
    x: clamp(clamp(corner.current.x, cursor.x - width + 1, cursor.x), 0, grid.width - width),
    y: clamp(clamp(corner.current.y, cursor.y - height + 1, cursor.y), 0, grid.height - height),
  };
  return { ...corner.current, width, height, cellPixels };
}
