// Python's errors, and the other ways in which code can end badly, in a beginner's words.
import { type Outcome, type PythonError, SECONDS_A_CALL } from "./program.ts";

/** What a word processor puts in the place of what was typed. */
const PASTED: Readonly<Record<string, string>> = {
  "201C": 'a curly quote (“). Type a straight one: "',
  "201D": 'a curly quote (”). Type a straight one: "',
  "2018": "a curly quote (‘). Type a straight one: '",
  "2019": "a curly quote (’). Type a straight one: '",
  "00A0": "a no-break space, which looks like a space. Type the line's spaces again",
  "200B": "a zero-width space, which cannot be seen. Type the line again",
  "2013": "a long dash (–). Type a minus: -",
  "2014": "a long dash (—). Type a minus: -",
};

/** The first that matches "Type: message" is used. `$1` is its first group. */
const MEANINGS: readonly (readonly [RegExp, string])[] = [
  [
    /^TabError/,
    "Tabs and spaces are mixed at the start of a line. Use four spaces for each level.",
  ],
  [
    /^IndentationError: expected/,
    "The lines after a colon must be indented, and there must be at least one.",
  ],
  [/^IndentationError/, "This line's indent does not line up with the lines around it."],
  [/^SyntaxError: expected ':'/, "A colon is missing at the end of this line."],
  [/^SyntaxError: '(.)' was never closed/, "A $1 is opened here, and never closed."],
  [/^SyntaxError: unterminated/, "A text begins here, and its closing quote is missing."],
  [/^SyntaxError: .*meant '=='/, "To compare two things, write == and not =."],
  [/^SyntaxError: Missing parentheses/, "print needs brackets, as in print(score)."],
  [/^SyntaxError: 'return' outside/, "This return is not indented under a def."],
  [
    /^SyntaxError/,
    "Python cannot read this line. Look for a slip in it, or at the end of the line before.",
  ],
  [/^NameError: name '(random|time|math|sys)'/, "Put `import $1` at the top of the file."],
  [
    /^NameError: name '(.*?)'/,
    "Nothing is called `$1` here. Check its spelling, and that it gets a value before this line.",
  ],
  [/^UnboundLocalError: .*?'(.*?)'/, "`$1` is used before this function has given it a value."],
  [/^IndexError: .*empty/, "There is nothing in the list to choose from."],
  [/^IndexError/, "An index is past the end of a list. A list of 8 has the indexes 0 to 7."],
  [/^KeyError: (.*)/, "The dictionary or set has no $1 in it."],
  [
    /^\w+: .*NoneType/,
    "Something is None here. A function without a `return` gives None, and so do `append` and `remove`.",
  ],
  [
    /^TypeError: .*(?:'str' and 'int'|'int' and 'str'|concatenate str)/,
    "A text and a number are mixed. `int(text)` makes a number, and `str(number)` a text.",
  ],
  [
    /^TypeError: (\w+)\(\) (?:takes|missing)/,
    "`$1` is called with another number of arguments than its def has.",
  ],
  [
    /^TypeError: '(\w+)' object does not support item assignment/,
    "A $1 cannot be changed. Use a list.",
  ],
  [
    /^TypeError: unhashable|^TypeError: cannot use 'list'/,
    "A list cannot go in a set. Use a tuple, such as (row, column).",
  ],
  [/^TypeError/, "A value here is not of the kind that this line needs."],
  [/^ValueError: invalid literal for int.*: (.*)/, "`int` needs digits, and was given $1."],
  [/^ZeroDivisionError/, "Something is divided by zero."],
  [
    /^AttributeError/,
    "The name after a dot does not belong to that kind of value. Check its spelling.",
  ],
  [/^RecursionError/, "A function calls itself again and again, and never stops."],
  [
    /^ModuleNotFoundError: .*?'(.*?)'/,
    "There is no module `$1` here. Only Python's standard library can be imported.",
  ],
  [/^MemoryError/, "The program needs more memory than it may have."],
];

/** As Python's own last line: "NameError: name 'x' is not defined". */
export function errorLine({ types: [type], message }: PythonError): string {
  return message ? `${type}: ${message}` : `${type}`;
}

function meaningOf(error: PythonError): string {
  const line = errorLine(error);
  const [, code] = /^SyntaxError: invalid .*character.*U\+(\w+)/.exec(line) ?? [];
  // The decoder leaves this mark for a byte that is not UTF-8.
  if (code === "FFFD")
    return "This line has a letter that was saved in an older encoding. Save the file as UTF-8.";
  if (code) {
    const character = PASTED[code] ?? `the character U+${code}, which Python cannot read`;
    return `This line has ${character}. Such characters often come with code that is pasted from a document.`;
  }
  for (const [pattern, meaning] of MEANINGS) {
    const [found] = pattern.exec(line) ?? [];
    if (found) return found.replace(pattern, meaning);
  }
  return `The code raised ${error.types[0]}.`;
}

/** Why some code did not return, with its line if there is one. `name` is the function that was called. */
export function whyNotReturned({ ending, error }: Outcome, name = ""): string {
  const sentences: Record<Outcome["ending"], string> = {
    returned: "",
    error: error ? meaningOf(error) : "",
    exit: "The code ends the whole program here. A function hands back its answer with `return`.",
    question: "The code asks for input here. This function gets all that it needs as arguments.",
    missing: `There is no function called \`${name}\`. Check its spelling, and that its def is not indented.`,
    endless: "This loop never ends. Check that something inside it changes its condition.",
    flood: "The code prints without end. Look for a loop that never stops.",
    timeout: `The code takes too long: one call may have ${SECONDS_A_CALL} seconds, and a whole check a minute.`,
    crash: "Python crashed. It may have run out of memory, or have gone too deep in calls.",
  };
  return `${error?.line ? `Line ${error.line}: ` : ""}${sentences[ending]}`;
}
