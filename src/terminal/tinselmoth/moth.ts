import type { Canvas, Inks } from "../shell/canvas.ts";
import { GOLD, STRONG } from "../shell/style.ts";
import { COLOURS } from "./colours.ts";

const FACES = {
  scheming: { eyes: "(o)-(o)", mouth: "\\_/" },
  dazzled: { eyes: "(@)-(@)", mouth: " o " },
  gleeful: { eyes: "(^)-(^)", mouth: "\\_/" },
} as const;

export type Mood = keyof typeof FACES;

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
