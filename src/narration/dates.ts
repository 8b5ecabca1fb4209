// Calendar dates, YYYY-MM-DD, in words. Written out, as loading a locale would delay the first frame.

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

export function monthAndDay(date: string): [month: string, day: number] {
  return [MONTHS[Number(date.slice(5, 7)) - 1] ?? "", Number(date.slice(8))];
}

/** "4 Nov". */
export function dayName(date: string): string {
  const [month, day] = monthAndDay(date);
  return `${day} ${month}`;
}
