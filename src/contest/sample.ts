/** A few games can agree by chance, and then show no spread at all. */
export const FEWEST_TO_TELL = 10;

const STUDENTS_T = [12.706, 4.303, 3.182, 2.776, 2.571];

/** The standard errors that 95% of means fall within. Past the table, a series gives it to 0.002. */
function studentsT(freedom: number): number {
  return (
    STUDENTS_T[freedom - 1] ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3
  );
}

/** More degrees of freedom would change little, and only make a verdict bolder. */
const MOST_FREEDOM = 2_000;

/** The chance that Student's t lies further from zero than `t`, by its finite series in the cosine. */
function chanceBeyond(t: number, freedom: number): number {
  const angle = Math.atan(t / Math.sqrt(freedom));
  const cosine = Math.cos(angle);
  const isOdd = freedom % 2 === 1;
  let sum = 0;
  let term = isOdd ? cosine : 1;
  for (let power = isOdd ? 1 : 0; power < freedom - 1; power += 2) {
    sum += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  const within = Math.sin(angle) * sum;
  return 1 - (isOdd ? ((angle + within) * 2) / Math.PI : within);
}

/** A run of figures, kept as three sums so that it never grows. */
export class Sample {
  size = 0;
  #sum = 0;
  #sumOfSquares = 0;

  add(figure: number): void {
    this.size++;
    this.#sum += figure;
    this.#sumOfSquares += figure ** 2;
  }

  get mean(): number {
    return this.#sum / Math.max(1, this.size);
  }

  get #standardError(): number {
    const { size, mean } = this;
    return Math.sqrt(Math.max(0, this.#sumOfSquares - this.#sum * mean) / (size - 1) / size);
  }

  /** The chance that luck alone puts the mean this far from zero: the p-value of Student's test. */
  get chanceOfLuck(): number {
    const { size, mean } = this;
    if (size < FEWEST_TO_TELL || mean === 0) return 1;
    return chanceBeyond(Math.abs(mean) / this.#standardError, Math.min(size - 1, MOST_FREEDOM));
  }

  /** The 95% interval of the mean. One figure tells nothing of the spread, and gives itself twice. */
  get interval(): [low: number, high: number] {
    const { size, mean } = this;
    if (size < 2) return [mean, mean];
    const margin = studentsT(size - 1) * this.#standardError;
    return [mean - margin, mean + margin];
  }

  /** Whether the mean differs from zero by more than luck would explain. */
  get isClearOfZero(): boolean {
    const [low, high] = this.interval;
    return this.size >= FEWEST_TO_TELL && (low > 0 || high < 0);
  }
}

/** Figures up to 1: the share of its games that a bot won on each seed, or its lead in that share. */
export class Shares extends Sample {
  readonly #least: number;

  constructor(least: 0 | -1) {
    super();
    this.#least = least;
  }

  override get interval(): [low: number, high: number] {
    const least = this.#least;
    // Winning every game shows no spread, but does not prove that none could be lost.
    const unseen = (1 - least) * (1 - 0.025 ** (1 / Math.max(1, this.size)));
    if (this.mean === least) return [least, least + unseen];
    if (this.mean === 1) return [1 - unseen, 1];
    const [low, high] = super.interval;
    return [Math.max(least, low), Math.min(1, high)];
  }
}
