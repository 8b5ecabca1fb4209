import type { Colour, Style } from "./style.ts";

type Channels = readonly [red: number, green: number, blue: number];

/** The brightness of each step of the 256-colour palette's cube. */
const CUBE = [0, 95, 135, 175, 215, 255];

function channelsOf(colour: Colour): Channels {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** The nearest of the palette's 216 colours and 24 greys. */
function nearestOf256(channels: Channels): number {
  const errorOf = (shown: readonly number[]): number =>
    channels.reduce((sum, channel, index) => sum + (channel - (shown[index] ?? 0)) ** 2, 0);
  const inCube = channels.map((channel) =>
    CUBE.reduce((a, b) => (Math.abs(b - channel) < Math.abs(a - channel) ? b : a)),
  );
  const mean = (channels[0] + channels[1] + channels[2]) / 3;
  const greyStep = Math.min(23, Math.max(0, Math.round((mean - 8) / 10)));
  const grey = 8 + greyStep * 10;
  if (errorOf([grey, grey, grey]) < errorOf(inCube)) return 232 + greyStep;
  return 16 + inCube.reduce((index, level) => index * 6 + CUBE.indexOf(level), 0);
}

const BLACK = 0;
const WHITE = 7;

/** The basic colour up to each hue: red, yellow, green, cyan, magenta. Blue is too dark to read. */
const BASIC_HUES = [
  [25, 1],
  [70, 3],
  [165, 2],
  [245, 6],
  [340, 5],
] as const;

/** The hue, in degrees from red. */
function hueOf([red, green, blue]: Channels): number {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((angle * 180) / Math.PI + 360) % 360;
}

/** One of the eight basic colours, whatever the brightness. */
function basicOf(channels: Channels): number {
  if (Math.max(...channels) - Math.min(...channels) < 60) return WHITE;
  return BASIC_HUES.find(([upTo]) => hueOf(channels) < upTo)?.[1] ?? BASIC_HUES[0][1];
}

function basicGroundCode(channels: Channels): number {
  return 40 + (Math.max(...channels) < 150 ? BLACK : basicOf(channels));
}

/** A dim grey is shown as bright black. */
function basicTextCode(channels: Channels): number {
  const [basic, brightness] = [basicOf(channels), Math.max(...channels)];
  if (basic === WHITE && brightness < 160) return 90 + BLACK;
  return (brightness > 200 ? 90 : 30) + basic;
}

/** Shades of one hue are all alike in 16 colours, so text on a lit ground is black. */
function basicCodes({ colour, ground, isBold }: Style): number[] {
  const groundCodes = ground ? [basicGroundCode(channelsOf(ground))] : [];
  // Black text is never bold, because many terminals show bold black as grey.
  if (groundCodes.some((code) => code !== 40 + BLACK)) return [30 + BLACK, ...groundCodes];
  const textCodes = colour ? [basicTextCode(channelsOf(colour))] : [];
  return [...(isBold ? [1] : []), ...textCodes, ...groundCodes];
}

function richCodes({ colour, ground, isBold }: Style, depth: number): number[] {
  const codesOf = (layer: number, shown?: Colour): number[] => {
    if (!shown || depth === 1) return [];
    const channels = channelsOf(shown);
    return depth >= 24 ? [layer, 2, ...channels] : [layer, 5, nearestOf256(channels)];
  };
  return [...(isBold ? [1] : []), ...codesOf(38, colour), ...codesOf(48, ground)];
}

/** The escape code that sets a style, on a terminal with this many bits of colour. */
export function styleCode(style: Style, depth: number): string {
  const codes = depth === 4 ? basicCodes(style) : richCodes(style, depth);
  return `\x1b[${[0, ...(style.isReverse ? [7] : []), ...codes].join(";")}m`;
}
