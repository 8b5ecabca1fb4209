import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sound } from "../shell/sound.ts";
import "./countdown.css";

export function Countdown({ count }: { count: number }): JSX.Element {
  useEffect(
    () => sound({ pitch: count === 1 ? 660 : 440, wave: "triangle", volume: 0.07 }),
    [count],
  );
  return (
    <p key={count} class="countdown" aria-hidden="true">
      {count}
    </p>
  );
}
