// What a move looks and sounds like.
import type { JSX } from "preact";
import type { Piece } from "../../../boards/squares.ts";
import { memo } from "../../shell/memo.tsx";
import { buzz, sound, type Tone } from "../../shell/sound.ts";
import { Sprite, Threads } from "./pieces.tsx";
import type { Moment, Timeline } from "./timeline.ts";
import "./effects.css";

/** The bubbles that a move takes away. The board under them is already up to date. */
export const Pops = memo(({ timeline }: { readonly timeline: Timeline }): JSX.Element => {
  const { pop, pops, landing } = timeline;
  return (
    <>
      {pop && (
        <div class="threads" style={{ "--until": `${pops.at(-1)?.at}ms` }}>
          <Threads lines={pop.lines} />
        </div>
      )}
      {pops.map((each) => (
        <Sprite key={each.square} look="gold droplets popping" {...each} />
      ))}
      {landing?.hit === "bubble" && <Sprite look="bubble droplets popping" {...landing} />}
    </>
  );
});

/** The rest of what a move shows for a moment. None of it is seen in the move's first frame. */
export const Flourishes = memo(({ timeline }: { readonly timeline: Timeline }): JSX.Element => {
  const { placed, pop, pops, landing } = timeline;
  const start = pops[0]?.at;
  return (
    <>
      {pop && <Sprite look="star flash" square={placed} at={start} />}
      {pop && (
        <Sprite look={pop.lines.length > 1 ? "gain grand" : "gain"} square={placed} at={start}>
          {pop.points > 0 && <b>+{pop.points}</b>}
        </Sprite>
      )}
      {landing && <Sprite look="ring shock" {...landing} />}
      {landing?.hit === "blocker" && <Sprite look="awake bouncing" {...landing} />}
    </>
  );
});

const PLACE: Tone = { pitch: 320, to: 620, length: 0.09 };
const THUD: Tone = { pitch: 150, to: 55, length: 0.16, volume: 0.16 };
const LANDINGS: Readonly<Record<Piece, readonly Tone[]>> = {
  empty: [THUD],
  bubble: [THUD, { pitch: 1100, to: 240, length: 0.1, volume: 0.08, wave: "triangle" }],
  blocker: [{ pitch: 130, to: 300, length: 0.2, volume: 0.1, wave: "triangle" }],
};
const BUZZ_PER_LINE = 15;

/** Each bubble pops a whole tone above the last, for up to two octaves. */
function popTone({ at }: Moment, index: number): Tone {
  const pitch = 440 * 2 ** (Math.min(index, 12) / 6);
  return { pitch, to: pitch * 1.5, length: 0.08, after: at / 1000 };
}

export function soundTimeline({ pop, pops, landing }: Timeline): void {
  const thuds =
    landing && LANDINGS[landing.hit].map((tone) => ({ ...tone, after: landing.at / 1000 }));
  sound(PLACE, ...pops.map(popTone), ...(thuds ?? []));
  if (pop) buzz(BUZZ_PER_LINE * pop.lines.length);
}
