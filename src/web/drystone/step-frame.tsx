import type { ComponentChildren, JSX } from "preact";

/** The sky and the turf behind a picture of How to play, in each game of the hillside. */
export function StepFrame({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg
      viewBox="-60 -610 720 720"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d="M-60-610H660V1H-60" fill="#c9ecf2" />
      <path d="M-60 0H660v110H-60" fill="#86bd50" />
      {children}
    </svg>
  );
}
