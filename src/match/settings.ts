/** What the player has chosen, in either front end. Whatever is left out has its default. */
export interface Settings {
  readonly theme?: "system" | "light" | "dark";
  readonly sound?: boolean;
  /** Drystone's handling, in milliseconds. */
  readonly delay?: number;
  readonly repeat?: number;
  readonly softDrop?: number;
  /** Drystone's keys, by action. */
  readonly keys?: Readonly<Record<string, readonly string[]>>;
}
