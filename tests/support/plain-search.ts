/**
 * Drystone's placements the slow, obvious way: a breadth-first search through the public `play` and
 * `view`. The tests and the benchmark both hold `placements` against it.
 */
export function plainSearch(drystone, start) {
  const { over, canSwap } = drystone.view(start);
  const found = new Map();
  for (const swap of over ? [] : canSwap ? [false, true] : [false]) {
    const queue = [
      { state: swap ? drystone.play(start, "swap") : start, moves: swap ? ["swap"] : [] },
    ];
    const seen = new Set();
    for (const { state, moves } of queue) {
      const { cells, landing } = drystone.view(state).stone;
      if (seen.has(String(cells))) continue;
      seen.add(String(cells));
      const key = `${swap} ${landing}`;
      if (!found.has(key)) found.set(key, { moves: [...moves, "hard"], cells: landing, swap });
      for (const move of ["left", "right", "soft", "cw", "ccw"]) {
        queue.push({ state: drystone.play(state, move), moves: [...moves, move] });
      }
    }
  }
  return [...found.values()];
}
