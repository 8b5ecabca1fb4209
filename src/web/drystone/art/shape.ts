/** The side of a cell. Art counts y downward from the ground, so the wall has negative y. */
export const CELL = 100;

/** One coat of paint. Art is a list of these, so that SVG and the canvas draw the same thing. */
export interface Shape {
  /** SVG path data. */
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: number;
  /** Path data of the area that the paint stays in. */
  readonly clip?: string;
}

/** From 0 to 1, and always the same for the same numbers, so that a stone keeps its looks. */
export function noise(a: number, b: number, c = 1): number {
  return Math.abs(Math.sin(a * 12.9 + b * 78.2 + c * 37.7) * 43758.5) % 1;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}
