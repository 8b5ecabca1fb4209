import { memo } from "../../../shell/memo.tsx";

export const OUTLINE = "#2c1a5e";

/** The gradients that the art refers to. A page that shows any of it needs them once. */
export const Paints = memo(() => (
  <defs>
    <radialGradient id="moth-glow">
      <stop offset=".2" stop-color="#ffe38c" stop-opacity=".85" />
      <stop offset="1" stop-color="#ffe38c" stop-opacity="0" />
    </radialGradient>
    <radialGradient id="moth-fur" cx=".4" cy=".3" r=".75">
      <stop stop-color="#c08cff" />
      <stop offset="1" stop-color="#7d3fdc" />
    </radialGradient>
    <linearGradient id="moth-silver" x2=".4" y2="1">
      <stop stop-color="#fff" />
      <stop offset="1" stop-color="#b5bfe2" />
    </linearGradient>
    <linearGradient id="moth-snow" x2="0" y2="1">
      <stop stop-color="#bfc8fa" />
      <stop offset=".4" stop-color="#8d95df" />
      <stop offset="1" stop-color="#7378cb" />
    </linearGradient>
  </defs>
));
