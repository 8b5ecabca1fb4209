import type { JSX } from "preact";

/** One 24 px grid and one round stroke, in the colour of the text. */
const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  forward: "M9.5 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  help: "M7.5 8a4.5 4.3 0 1 1 6.8 3.7Q12 13 12 15m0 5v.2",
  settings:
    "M3 7h2m7 0h9M3 17h9m7 0h2M5.5 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0m7 10a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  again: "M20 4v5h-5m4.5-.5A8 8 0 1 0 19.5 15",
  plus: "M12 5v14M5 12h14",
  play: "M7 5l12 7-12 7zm2 3v8m2-7v6m2-5v4m2-2h1",
  previous: "M6 6v12M18 6l-7 6 7 6z",
  next: "M18 6v12M6 6l7 6-7 6z",
  download: "M12 4v11m-4-3.5l4 4 4-4M5 16v4h14v-4",
  upload: "M12 16V5M8 8.5l4-4 4 4M5 16v4h14v-4",
  fork: "M6 4v16m0-2q0-8 13-8m-4-4l4 4-4 4",
  pause: "M7.5 6v12h1V6zm8 0v12h1V6z",
  share: "M12 15V4M8 7.5l4-4 4 4M5 13v7h14v-7",
  undo: "M8.5 4L4 8.5 8.5 13M5 8.5h9.5a5.5 5.5 0 0 1 0 11H9",
  modes: "M4.5 4.5h5v5h-5zm10 0h5v5h-5zm-10 10h5v5h-5zm10 0h5v5h-5z",
  hint: "M9.5 16c0-2.5-3.5-3.5-3.5-7a6 6 0 1 1 12 0c0 3.5-3.5 4.5-3.5 7zm1 5h3",
  review: "M4 20v-6m8 6V4m8 16V10",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  draw: "M4 20l1-5L16 4l4 4L9 19z",
  tick: "M5 13l5 5 9-11",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  onClick(): void;
}

export function IconButton({ icon, label, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-btn" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
