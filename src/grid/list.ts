import { quote } from "../engine/quote.ts";
import { characterAt, faultAt, type GridError, strayAt } from "./errors.ts";
import { cellOf } from "./marks.ts";
import { Packer } from "./packed-grid.ts";
import type { Reading, Source } from "./reading.ts";
import { EMPTY } from "./tetris.ts";

/** A line that opens a list, perhaps after `grid =`. A title such as `[Week 3]` does not. */
const OPENING = /^((?:[^\n=#]{1,80}=)?[ \t]*)\[\s*(?:[[\]"'#]|[01]\s*,|$)/m;
const ESCAPE = /\\u([\da-f]{4})/iy;
const WORD = /[a-z]{2,20}/iy;

/** Where the first list in a text opens: the start of its line, and its bracket. */
export function findList(text: string): { lineStart: number; bracket: number } | null {
  const found = text.includes("[") ? OPENING.exec(text) : null;
  return found && { lineStart: found.index, bracket: found.index + (found[1]?.length ?? 0) };
}

/** Reads JSON or a Python list: rows in brackets, each a string or a list of cells. */
export function readList({ text, from, pad }: Source): Reading {
  const packer = new Packer(text, pad);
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

  function expected(what: string): GridError {
    WORD.lastIndex = at;
    const word = WORD.exec(text)?.[0];
    const found = word ? quote(word) : characterAt(text, at);
    return faultAt(text, at, `there should be ${what}, not ${found}`);
  }

  /** Reads from an opening bracket up to its closing one, and stays on that. */
  function readItems(readItem: () => void): void {
    at++;
    while (peek() !== "]") {
      if (at === text.length) throw expected('a closing "]"');
      readItem();
      if (peek() === ",") at++;
      else if (peek() !== "]") throw expected('a comma or "]"');
    }
  }

  function readMark(): void {
    ESCAPE.lastIndex = at;
    const code = text[at] === "\\" ? ESCAPE.exec(text)?.[1] : undefined;
    const cell = cellOf(code ? String.fromCharCode(Number.parseInt(code, 16)) : text.charAt(at));
    if (!cell) {
      throw at === text.length || text[at] === "\n"
        ? expected("a closing quote")
        : strayAt(text, at);
    }
    packer.add(cell);
    at = code ? ESCAPE.lastIndex : at + 1;
  }

  function readCell(): void {
    const opening = peek();
    if (opening === "0" || opening === "1") {
      readMark();
      return;
    }
    if (opening !== '"' && opening !== "'") throw expected('a cell such as "x" or " "');
    if (text[++at] === opening) packer.add(EMPTY);
    else readMark();
    if (text[at] !== opening) throw expected("a closing quote after the cell's one mark");
    at++;
  }

  function readRow(): void {
    const opening = peek();
    if (opening === "[") readItems(readCell);
    else if (opening === '"' || opening === "'") for (at++; text[at] !== opening; ) readMark();
    else throw expected("a row in brackets or quotes");
    packer.endRow(at++);
  }

  readItems(readRow);
  at++;
  if (peek() === ";") at++;
  if (peek() !== undefined) throw expected("nothing after the grid's last bracket");
  return { grid: packer.finish(), notes: [] };
}
