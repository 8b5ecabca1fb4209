import type { JSX } from "preact";
import { notice } from "./arcade.ts";
import { IconButton } from "./icon.tsx";
import "./styles/notice.css";

function dismiss(): void {
  notice.value = null;
}

/** Stays until it is dismissed, and leaves the keys with the game. */
export function Notice(): JSX.Element | null {
  if (notice.value === null) return null;
  return (
    <div class="notice card">
      <p role="alert">{notice.value}</p>
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
