import { cellOf, Draft } from "./draft.ts";
import { characterAt, faultAt, type GridError, shown, strayAt } from "./errors.ts";
import type { Source } from "./reading.ts";

/** A line that opens a list, perhaps after `grid =`. A title such as `[Week 3]` does not. */
const OPENING = /^((?:[^\n=#]{1,80}=)?[ \t]*)\[\s*(?:[[\]"'#]|[01]\s*,|$)/m;
const ESCAPE = /\\u([\da-f]{4})/iy;
const WORD = /[\w.+-]{1,40}/y;

/** Where the first list in a text opens: the start of its line, and its bracket. */
export function findList(text: string): { lineStart: number; bracket: number } | null {
  const found = text.includes("[") ? OPENING.exec(text) : null;
  return found && { lineStart: found.index, bracket: found.index + (found[1]?.length ?? 0) };
}

/** Reads JSON or a Python list: rows in brackets, each a string or a list of cells. */
export function readList({ text, from }: Source): Draft {
  const draft = new Draft(text);
  let at = from;

  /** The next character that is neither a blank nor in a comment. */
  function peek(): string | undefined {
    for (let inComment = false; at < text.length; at++) {
      const character = text[at];
      if (character === "#") inComment = true;
      else if (character === "\n") inComment = false;
      else if (!inComment && character !== " " && character !== "\t") return character;
    }
    return undefined;
  }

  function wordHere(): string {
    WORD.lastIndex = at;
    return WORD.exec(text)?.[0] ?? "";
  }

  function expected(what: string): GridError {
    if (text[at] === "\ufffd") return strayAt(text, at);
    const found = wordHere() ? shown(wordHere()) : characterAt(text, at);
    return faultAt(text, at, `there should be ${what}, not ${found}`);
  }

  /** Reads from an opening bracket up to its closing one, and stays on that. */
  function readItems(readItem: () => void): void {
    at++;
    while (peek() !== "]") {
      if (at === text.length) throw expected('a closing "]"');
      readItem();
      // NumPy prints no commas. Between strings one is needed, or Python would join them.
      if (peek() === ",") at++;
      else if (peek() === '"' || peek() === "'") throw expected('a comma or "]"');
    }
  }

  function readMark(): void {
    if (at === text.length || text[at] === "\n") throw expected("a closing quote");
    ESCAPE.lastIndex = at;
    const code = text[at] === "\\" ? ESCAPE.exec(text)?.[1] : undefined;
    const mark = code ? String.fromCharCode(Number.parseInt(code, 16)) : text.charAt(at);
    draft.add(mark, at);
    at = code ? ESCAPE.lastIndex : at + 1;
  }

  function readWord(word: string): void {
    draft.add(word, at);
    at += word.length;
  }

  function readCell(): void {
    const opening = peek();
    const isQuoted = opening === '"' || opening === "'";
    if (isQuoted) at++;
    const word = wordHere();
    if (!isQuoted) {
      if (!word || !cellOf(word)) throw expected('a cell such as "x" or " "');
      readWord(word);
      return;
    }
    if (word || text[at] === opening) readWord(word);
    else readMark();
    if (text[at] !== opening) throw expected("a closing quote after the cell's one mark");
    at++;
  }

  function readRow(): void {
    const opening = peek();
    if (opening === "[") readItems(readCell);
    else if (opening === '"' || opening === "'") for (at++; text[at] !== opening; ) readMark();
    else throw expected("a row in brackets or quotes");
    draft.endRow(at++);
  }

  readItems(readRow);
  at++;
  if (peek() === ";") at++;
  if (peek() !== undefined) throw expected("nothing after the grid's last bracket");
  return draft;
}
