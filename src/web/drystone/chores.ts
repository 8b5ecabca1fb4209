// A stone that sets changes a dozen things on the screen. A slow phone cannot draw them all in one
// frame, and no eye needs it to, so they take a frame each.

const waiting = new Set<() => void>();
let isWorking = false;

function work(): void {
  const [chore] = waiting;
  isWorking = chore !== undefined;
  if (!chore) return;
  requestAnimationFrame(work);
  waiting.delete(chore);
  chore();
}

/** Does `chore` in a later frame, after those that already wait. If it is one of them, only once. */
export function later(chore: () => void): void {
  waiting.add(chore);
  // The coming frame is left to the move itself.
  if (!isWorking) requestAnimationFrame(() => requestAnimationFrame(work));
  isWorking = true;
}

export function callOff(chore: () => void): void {
  waiting.delete(chore);
}
