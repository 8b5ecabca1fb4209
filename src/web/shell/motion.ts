const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Keeps a task out of the way of the next frame, which has the answer to a tap or key to draw. */
export function afterFrame(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}

export function prefersStillness(): boolean {
  return stillness.matches;
}
