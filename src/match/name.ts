import * as v from "valibot";
import { ValueError } from "../engine/errors.ts";

export const LONGEST_NAME = 20;

/** Room for 20 of the longest emoji, but not for a tower of accents. */
const MOST_CODE_UNITS = 320;

/** Control characters, line breaks, halves of characters, and marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}]/u;

function faultOf(name: string): string | null {
  if (UNPRINTABLE.test(name)) return "A name cannot hold control characters.";
  if (!VISIBLE.test(name)) return "Type a name first.";
  const isTooLong =
    name.length > LONGEST_NAME &&
    (name.length > MOST_CODE_UNITS ||
      [...new Intl.Segmenter().segment(name)].length > LONGEST_NAME);
  return isTooLong ? `A name has at most ${LONGEST_NAME} characters.` : null;
}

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

/** A name in stored or received data. It is not judged by its look, so that no record is lost to it. */
export const NAME = v.pipe(
  v.string(),
  v.check((name) => faultOf(name) === null),
);

/** A player's name as typed, without the blanks around it. @throws ValueError, saying why not. */
export function checkName(typed: string): string {
  const name = typed.trim();
  const fault = faultOf(name) ?? faultOf(asSeen(name));
  if (fault) throw new ValueError(fault);
  return name;
}
