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

/** One of the 16 basic colours, by hue. Dark grounds are all black, and no text is. */
function nearestOf16(channels: Channels, isGround: boolean): number {
  const [low, high] = [Math.min(...channels), Math.max(...channels)];
  const isGrey = high - low < 48;
  const hue = channels.reduce((bits, each, bit) => bits | (+(each * 2 > low + high) << bit), 0);
  if (isGround) return high < 140 ? 40 : 40 + (isGrey ? 7 : hue);
  if (isGrey && high < 140) return 90;
  return (high > 200 ? 90 : 30) + (isGrey ? 7 : hue);
}

function colourCode(colour: Colour, isGround: boolean, depth: number): string {
  const channels = channelsOf(colour);
  const layer = isGround ? 48 : 38;
  if (depth >= 24) return `${layer};2;${channels.join(";")}`;
  if (depth >= 8) return `${layer};5;${nearestOf256(channels)}`;
  return String(nearestOf16(channels, isGround));
}

/** The escape code that sets a style, on a terminal with this many bits of colour. */
export function styleCode({ colour, ground, isBold, isReverse }: Style, depth: number): string {
  const codes = ["0"];
  if (isBold) codes.push("1");
  if (isReverse) codes.push("7");
  if (colour && depth > 1) codes.push(colourCode(colour, false, depth));
  if (ground && depth > 1) codes.push(colourCode(ground, true, depth));
  return `\x1b[${codes.join(";")}m`;
}
