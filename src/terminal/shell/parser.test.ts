import fc from "fast-check";
import { expect, test } from "vitest";
import { tap } from "./input.ts";
import { InputParser } from "./parser.ts";

const KNOWN = [
  ["z", [tap("KeyZ", "z")]],
  ["Z", [tap("KeyZ", "Z")]],
  ["я", [tap("KeyZ", "я")]],
  ["η", [tap("KeyH", "η")]],
  ["י", [tap("KeyH", "י")]],
  ["і", [tap("KeyS", "і")]],
  ["&", [tap("Unidentified", "&")]],
  ["\x1b[104;9u", []],
  ["\x1b[104;9;104u", []],
  ["\x1b[104;3u", []],
  ["\x1b[1;9D", []],
  ["?", [tap("Slash", "?")]],
  ["🦋", [tap("Unidentified", "🦋")]],
  ["\r", [tap("Enter")]],
  ["\x03", [{ ...tap("KeyC"), withControl: true }]],
  ["\x1b[A", [tap("ArrowUp")]],
  ["\x1bOD", [tap("ArrowLeft")]],
  ["\x1b[1;2C", [tap("ArrowRight")]],
  ["\x1b\x1b[B", [tap("Escape"), tap("ArrowDown")]],
  ["\x1b[<0;10;5M\x1b[<0;10;5m", [{ type: "click", x: 9, y: 4 }]],
  ["\x1b[<35;300;1M", [{ type: "hover", x: 299, y: 0 }]],
  ["\x1b[O", [{ type: "focus", hasFocus: false }]],
  ["\x1b[200~q\x1b[A\r\x1b[201~", [{ type: "paste", text: "q\x1b[A\r" }]],
  ["\x1b[<64;1;1M", []],
  ["\x1b[15~", []],
  ["\x1b[M qq", []],
] as const;

test.each(KNOWN)("reads %j", (text, inputs) => {
  expect(new InputParser().feed(text)).toEqual(inputs);
});

test("reads the same when the text comes a character at a time", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...KNOWN)), (samples) => {
      const parser = new InputParser();
      const inputs = samples.flatMap(([text]) => [...text].flatMap((each) => parser.feed(each)));
      expect(inputs).toEqual(samples.flatMap(([, meant]) => [...meant]));
    }),
  );
});

test.each([
  ["a held arrow", "1;1:2D", { code: "ArrowLeft", stroke: "repeat" }],
  ["a release", "32;1:3u", { code: "Space", stroke: "up" }],
  ["Shift", "97:65;2;65u", { code: "KeyA", text: "A", stroke: "down" }],
  ["Caps Lock", "97;65;65u", { text: "A" }],
  ["Shift alone", "57441;2u", { code: "ShiftLeft", text: "" }],
  ["Ctrl-C with Num Lock", "99;133u", { code: "KeyC", withControl: true }],
  ["a release while Super is down", "1;9:3D", { code: "ArrowLeft", stroke: "up" }],
  ["a Mac's Alt and A", "97;3;229u", { text: "å" }],
  ["a French 1", "38::49;;38u", { code: "Digit1", text: "&" }],
  ["a French 3", "34::51;;34u", { code: "Digit3" }],
  ["a Russian question mark", "55:63;2;63u", { code: "Slash" }],
  ["an Arabic H", "1575::104;;1575u", { code: "KeyH" }],
  ["a German Y", "121::122;;121u", { code: "KeyY", position: "KeyZ", text: "y" }],
])("reads %s in the kitty protocol", (_, sequence, key) => {
  expect(new InputParser().feed(`\x1b[?31u\x1b[${sequence}`).at(1)).toMatchObject(key);
});

test("when no more comes, a lone escape is the Escape key and half a sequence is nothing", () => {
  const parser = new InputParser();
  expect(parser.feed("\x1b")).toEqual([]);
  expect(parser.flush()).toEqual([tap("Escape")]);
  expect(parser.feed("\x1b[<0;1")).toEqual([]);
  expect(parser.flush()).toEqual([]);
  expect(parser.feed("q")).toEqual([tap("KeyQ", "q")]);
});
