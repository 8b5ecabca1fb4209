// The pictures and colours of the street: its houses, its sky and the moth.
import type { Canvas, Inks } from "../shell/canvas.ts";
import { type Colour, GOLD, STRONG, type Style } from "../shell/style.ts";

export const COLOURS = {
  window: { colour: "#ffd98a" },
  snow: { colour: "#c5d5f0" },
  flake: { colour: "#6878a8" },
  moon: { colour: "#f3eecf" },
  dark: { colour: "#737c99" },
  safe: { colour: "#6fe08c", isBold: true },
  berry: { colour: "#ff6b6b", isBold: true },
  moth: { colour: "#bd93ff", isBold: true },
  antennae: { colour: "#ffa050" },
  wings: { colour: "#c9d1e0" },
  wind: { colour: "#7fdcf0", isBold: true },
} as const satisfies Record<string, Style>;

/** From house 1 up. None is green, because that marks a safe house. */
export const HOUSE_COLOURS: readonly Colour[] = [
  "#f0907a",
  "#e8c9a0",
  "#82b4f0",
  "#f09ac0",
  "#f0b060",
  "#74d0d8",
  "#b8a8f0",
];

/** A picture that starts on the line after its opening quote. `String.raw` keeps its backslashes. */
const picture = (text: string): readonly string[] => text.split("\n").slice(1);

/** From house 1 up the hill. Each is nine columns wide, and ends with its porch and its door. */
export const HOUSES = [
  String.raw`
   .-.
  /   \
 ( [+] )
.'     '.
|[+] [+]|
|=======|
|.-. [+]|
||_|____|`,
  String.raw`
    ^  _
   / \| |
  /[+]\ |
 /_____\|
|[+]X[+]|
|/_\|/_\|
|.-. [+]|
||_|____|`,
  String.raw`
      A
     / \
 ___/___\
/___|[+]|
|[+]|[+]|
|:_:|_:_|
|.-. [+]|
||_|____|`,
  `
    _
  _| |_
_| [+] |_
|_:___:_|
|[+] [+]|
|__:_:__|
|.-. [+]|
||_|____|`,
  String.raw`
 _  ^
| |/ \
| /[+]\
|/_____\
|[+]X[+]|
|/_\|/_\|
|[+] .-.|
|____|_||`,
  String.raw`
   .-.
  /   \
 ( [+] )
.'     '.
|[+] [+]|
|HHHHHHH|
|.-. [+]|
||_|____|`,
  String.raw`
 _     _
/_\___/_\
| |[+]| |
|_:___:_|
|[+] [+]|
|_/_|_\_|
|[+] .-.|
|____|_||`,
].map(picture);

export const MOON = ['  .-"""-.', " /  o    \\", "|       . |", " \\   O   /", "  `-...-'"];
export const WIND = [" ~~~ ~~~~~=>", "~~~~~ ~~~=>", "  ~~ ~~~~~~=>", "~~~~ ~~~~=>"];

const FACES = {
  scheming: { eyes: "(o)-(o)", mouth: "\\_/" },
  dazzled: { eyes: "(@)-(@)", mouth: " o " },
  gleeful: { eyes: "(^)-(^)", mouth: "\\_/" },
} as const;

type Mood = keyof typeof FACES;

export const MOTH_WIDTH = 25;
export const MOTH_HEIGHT = 6;

/** The columns between his wings. */
const BODY = { from: 7, to: 18 } as const;

export const MOTH_INKS: Inks = { "#": COLOURS.berry, "%": COLOURS.wind, o: STRONG, "@": GOLD };

export function mothPicture(mood: Mood): string[] {
  const { eyes, mouth } = FACES[mood];
  return [
    "       >>>\\   /<<<",
    ` .---.   .-'"'-.   .---.`,
    "( [#] \\ / _   _ \\ /  // )",
    ` \\  \\\\ | ${eyes} | [%] /`,
    `  >----|   ${mouth}   |----<`,
    " (____/ `-~d~b~-' \\____)",
  ];
}

export function drawMoth(canvas: Canvas, x: number, y: number, mood: Mood): void {
  mothPicture(mood).forEach((row, down) => {
    canvas.art(x, y + down, [row], COLOURS.wings, MOTH_INKS);
    const body = row.slice(BODY.from, BODY.to);
    const ink = down === 0 ? COLOURS.antennae : COLOURS.moth;
    canvas.art(x + BODY.from, y + down, [body], ink, MOTH_INKS);
  });
}
