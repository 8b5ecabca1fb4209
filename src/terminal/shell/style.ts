/** As `#rrggbb`. It is shown as nearly as the terminal can, or not at all. */
export type Colour = `#${string}`;

/** How a cell looks. Style is an extra: a screen must make sense from its characters alone. */
export interface Style {
  readonly colour?: Colour;
  /** The background colour. Without one, a cell keeps the background that it had. */
  readonly ground?: Colour;
  readonly isBold?: boolean;
  readonly isReverse?: boolean;
}

export const NIGHT: Colour = "#10142a";

export const TEXT: Style = { colour: "#e8ecf4" };
export const STRONG: Style = { colour: "#ffffff", isBold: true };
export const FAINT: Style = { colour: "#8ca0c4" };
export const RULE: Style = { colour: "#4c5878" };
export const GOOD: Style = { colour: "#a4e878", isBold: true };
export const GOLD: Style = { colour: "#ffd75f", isBold: true };
/** A block of gold, whose character shows only without colour. */
export const SOLID_GOLD: Style = { colour: GOLD.colour, ground: GOLD.colour };
export const WARNING: Style = { colour: "#ff8787", isBold: true };
