export const LINES_FLAGS = {
  pad: "fill short rows with empty cells",
  show: "draw the grid as it was read, and mark its complete lines",
  json: "print the result as JSON",
};

export type LinesFlags = Partial<Record<keyof typeof LINES_FLAGS, boolean>>;

/** The words after `lines`, if they are only its flags and one file. The rest need the full parser. */
export function plainCall(words: readonly string[]): { file?: string; flags: LinesFlags } | null {
  const names = Object.keys(LINES_FLAGS).filter((name) => words.includes(`--${name}`));
  const [file, ...more] = words.filter((word) => !names.some((name) => word === `--${name}`));
  if (more.length > 0 || file?.startsWith("-")) return null;
  return { file, flags: Object.fromEntries(names.map((name) => [name, true])) };
}
