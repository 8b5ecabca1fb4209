import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { Sprite, Thread } from "./pieces.tsx";
import type { Landing, Timeline } from "./timeline.ts";
import "./effects.css";

function Popping({ timeline }: { readonly timeline: Timeline }): JSX.Element | null {
  const { pop, pops, placed } = timeline;
  if (!pop) return null;
  const start = pops[0]?.at ?? 0;
  return (
    <>
      <div class="threads" style={{ "--until": `${pops.at(-1)?.at}ms` }}>
        {pop.runs.map((line) => (
          <Thread key={line.join()} line={line} />
        ))}
      </div>
      {pops.map(({ square, at }) => (
        <Sprite key={square} look="gold droplets popping" square={square} at={at} />
      ))}
      <Sprite look="star flash" square={placed} at={start} />
      <Sprite look={pop.lines > 1 ? "gain grand" : "gain"} square={placed} at={start}>
        <b>+{pop.points}</b>
      </Sprite>
    </>
  );
}

function Impact({ landing: { square, hit, at } }: { readonly landing: Landing }): JSX.Element {
  return (
    <>
      <Sprite look="ring shock" square={square} at={at} />
      {hit === "bubble" && <Sprite look="bubble droplets popping" square={square} at={at} />}
      {hit === "blocker" && <Sprite look="awake bouncing" square={square} at={at} />}
    </>
  );
}

/** All that the moves show and then take away again. The board under it is already right. */
export function Effects({
  playing,
}: {
  playing: ReadonlySignal<readonly Timeline[]>;
}): JSX.Element {
  return (
    <>
      {playing.value.map((timeline) => (
        <div key={timeline.turn}>
          <Popping timeline={timeline} />
          {timeline.landing && <Impact landing={timeline.landing} />}
        </div>
      ))}
    </>
  );
}
