// A name as it is typed and shown, which is judged more strictly than one that is stored already.
import { ValueError } from "../engine/errors.ts";
import { faultOf } from "./name.ts";

/** Signs that are drawn as nothing, though Unicode does not call them blanks. */
const BLANK_SIGNS = /[\u2800\u{1d159}\u{13441}\u{13442}]/gu;

/** Korean letters outside a syllable. Any number of them can pass for one character. */
const LOOSE_JAMO = /[\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff]/g;

/** The longest emoji takes 15. */
const CODE_UNITS_IN_A_CHARACTER = 16;

/** A name as it looks, for counting: what is drawn wide is not one character, and a blank is a space. */
function asSeen(name: string): string {
  const plain = name.normalize().replace(BLANK_SIGNS, " ").replace(LOOSE_JAMO, "x");
  return Array.from(new Intl.Segmenter().segment(plain), ({ segment }) =>
    segment.length > CODE_UNITS_IN_A_CHARACTER ? "x".repeat(segment.length) : segment,
  ).join("");
}

/** The same text for names that differ only in letter case or Unicode form. */
export const foldName = (name: string): string =>
  name.normalize("NFKC").toLowerCase().toUpperCase().normalize("NFKC");

/** A player's name as typed, without the blanks around it. @throws ValueError, saying why not. */
export function checkName(typed: string): string {
  const name = typed.trim();
  const fault = faultOf(name) ?? faultOf(asSeen(name));
  if (fault) throw new ValueError(fault);
  return name;
}
