// The hillside, which turns with the seasons.
import { DAYLIGHT_FRAMES, type Season, seasonOf } from "../../games/drystone/modes.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Canvas } from "../shell/canvas.ts";
import type { Colour } from "../shell/style.ts";
import { type Layout, PANEL_WIDTH } from "./layout.ts";

interface Weather {
  readonly turf: string;
  readonly colour: Colour;
  readonly earth: Colour;
  readonly sun: Colour;
}

const WEATHER: Readonly<Record<Season, Weather>> = {
  Spring: { turf: `,"'",*"'","'`, colour: "#a4e878", earth: "#205c18", sun: "#ffe680" },
  Summer: { turf: `"|"v",|"'v"`, colour: "#dce468", earth: "#48601c", sun: "#ffd23f" },
  Autumn: { turf: `,~"',&,"~'.`, colour: "#f4a850", earth: "#743c10", sun: "#ffa860" },
  Winter: { turf: "._.-~-._*_", colour: "#ffffff", earth: "#6c8098", sun: "#dce8f4" },
};

const SUN = [" \\ | /", "-- O --", " / | \\"];
const SUN_WIDTH = 7;

export function drawScenery(canvas: Canvas, layout: Layout, view: DrystoneView): void {
  const season = seasonOf(view.level);
  const { turf, colour, earth, sun } = WEATHER[season];
  const grass = "".padEnd(canvas.width, turf);
  canvas.write(0, layout.turf, grass, { colour, ground: earth });

  const day = view.mode === "daylight" ? view.frame / DAYLIGHT_FRAMES : 0;
  const across = Math.round(day * (PANEL_WIDTH - SUN_WIDTH));
  canvas.art(layout.leftPanel + across, 2, SUN, { colour: sun, isBold: true });

  const title = `${season}, level ${view.level}`;
  canvas.flushRight(0, title, { colour, isBold: true });
}
