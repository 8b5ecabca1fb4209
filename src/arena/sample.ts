/** A few games can agree by chance, and then show no spread at all. */
export const FEWEST_TO_TELL = 10;

const STUDENTS_T = [12.706, 4.303, 3.182, 2.776, 2.571];

/** The standard errors that 95% of means fall within. Past the table, a series gives it to 0.002. */
function studentsT(freedom: number): number {
  return (
    STUDENTS_T[freedom - 1] ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3
  );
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

  /** The 95% interval of the mean. One figure tells nothing of the spread, and gives itself twice. */
  get interval(): [low: number, high: number] {
    const { size, mean } = this;
    if (size < 2) return [mean, mean];
    const variance = Math.max(0, this.#sumOfSquares - this.#sum * mean) / (size - 1);
    const margin = studentsT(size - 1) * Math.sqrt(variance / size);
    return [mean - margin, mean + margin];
  }

  /** Whether the mean differs from zero by more than luck would explain. */
  get isClearOfZero(): boolean {
    const [low, high] = this.interval;
    return this.size >= FEWEST_TO_TELL && (low > 0 || high < 0);
  }
}
