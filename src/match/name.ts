import * as v from "valibot";

export const LONGEST_NAME = 20;

/** Room for 20 of the longest emoji, but not for a tower of accents. */
const MOST_CODE_UNITS = 320;

/** Control characters, line breaks, halves of characters, and marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}]/u;

export function faultOf(name: string): string | null {
  if (UNPRINTABLE.test(name)) return "A name cannot hold control characters.";
  if (!VISIBLE.test(name)) return "Type a name first.";
  const isTooLong =
    name.length > LONGEST_NAME &&
    (name.length > MOST_CODE_UNITS ||
      [...new Intl.Segmenter().segment(name)].length > LONGEST_NAME);
  return isTooLong ? `A name has at most ${LONGEST_NAME} characters.` : null;
}

/** A name in stored or received data. It is not judged by its look, so that no record is lost to it. */
export const NAME = v.pipe(
  v.string(),
  v.check((name) => faultOf(name) === null),
);
