/** A cross waits on d4. After f6, e5 gives it away, and so the first seat wins with f6 e5 d4. */
export const NEAR_A_CROSS = [
  "...o....",
  "...o....",
  "...o....",
  "ooo.....",
  "........",
  "........",
  "........",
  "........",
];

/** A whole game on the seed `a`, which the second seat wins by 20 to 12. */
export const SECOND_SEAT_WINS = `c6 b6 a6 b5 a5 b4 a4 a3 a2 a1 b1 b2 c1 d1 c2 d2 d3 e4 f3
  e3 d2 c3 b2 a2 a1 b1 c2 d2 e2 d1 c1 b2 c2 d1 e2 e1 d2 c3`.split(/\s+/);
