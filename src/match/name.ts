import { ValueError } from "../engine/errors.ts";

export const LONGEST_NAME = 20;

/** Room for 20 of the longest emoji, but not for a tower of accents. */
const MOST_CODE_UNITS = 320;

/** Control characters, line breaks, halves of characters, and marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}]/u;

/** A player's name as typed, without the blanks around it. @throws ValueError, saying why not. */
export function checkName(typed: string): string {
  const name = typed.trim();
  if (UNPRINTABLE.test(name)) throw new ValueError("A name cannot hold control characters.");
  if (!VISIBLE.test(name)) throw new ValueError("Type a name first.");
  if (
    name.length > MOST_CODE_UNITS ||
    [...new Intl.Segmenter().segment(name)].length > LONGEST_NAME
  ) {
    throw new ValueError(`A name has at most ${LONGEST_NAME} characters.`);
  }
  return name;
}
