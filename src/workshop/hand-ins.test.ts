import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { handInsOf } from "./hand-ins.ts";

const CODE = strToU8("a = 'é'\nb = 2\n");
const file = (path, bytes) => ({ path, size: bytes.length, read: async () => bytes });
const zipOf = (names) => zipSync(Object.fromEntries(names.map((name) => [name, CODE])));

/** The text of each hand-in, or why it has none, by its name. */
async function opened(...files) {
  const entries = (await handInsOf(files)).map(async ({ name, source }) => [
    name,
    await source().catch(({ message }) => message),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** A zip of one file, whose headers give this as its unpacked size. */
function claiming(size, bytes) {
  const zip = Buffer.from(zipSync({ "a.py": bytes }));
  zip.writeUInt32LE(size, 22);
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return new Uint8Array(zip);
}

test.each([
  [
    "Moodle",
    ["Zoe\u0308_17_assignsubmission_file_/a.py", "pupil-2_18_assignsubmission_file/a.py"],
    ["pupil-2/a.py", "Zoë/a.py"],
  ],
  [
    "Moodle, for two pupils of one name",
    ["pupil_1_assignsubmission_file/a.py", "pupil_2_assignsubmission_file/a.py"],
    ["pupil_1_assignsubmission_file/a.py", "pupil_2_assignsubmission_file/a.py"],
  ],
  [
    "Canvas",
    ["pupil10_31_77_a.py", "pupil9_LATE_32_78_a-1.py"],
    ["pupil9_LATE_32_78_a-1.py", "pupil10_31_77_a.py"],
  ],
  [
    "Classroom, through a Mac",
    ["Lines/a - pupil-1.py", "Lines/a(1).py", "Lines/.DS_Store", "__MACOSX/Lines/._a(1).py"],
    ["a - pupil-1.py", "a(1).py"],
  ],
])("a zip from %s has a name for each pupil", async (_, paths, names) => {
  expect(Object.keys(await opened(file("/class.zip", zipOf(paths))))).toEqual(names);
});

test("a program is read however it was saved, and any other file says what it is", async () => {
  const text = "a = 'é'\nb = 2\n";
  const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const zip = zipSync({
    "bom.py": strToU8(windows),
    "utf-16.py": Buffer.from(windows, "utf16le"),
    "own.zip": zipOf(["a.py"]),
    "blank.py": strToU8(" \n"),
    "huge.py": new Uint8Array(256 * 1024 + 1).fill(35),
    "essay.pdf": strToU8("%PDF-1.7"),
    "essay.docx": zipOf(["document.xml"]),
    "cut.zip": zipOf(["a.py"]).slice(0, 50),
    "vast.zip": claiming(2 ** 30, CODE),
    "liar.zip": claiming(10, new Uint8Array(2 ** 22).fill(35)),
  });
  expect(await opened(file("class.zip", zip))).toEqual({
    "bom.py": text,
    "utf-16.py": text,
    "own/a.py": text,
    "blank.py": "This file is empty.",
    "huge.py": expect.stringContaining("256 KiB"),
    "essay.pdf": expect.stringContaining("not Python"),
    "essay.docx": expect.stringContaining("not Python"),
    "cut.zip": expect.stringContaining("cut short"),
    "vast.zip": expect.stringContaining("64 MiB"),
    "liar/a.py": expect.stringContaining("is damaged"),
  });
});

test("a marking past a limit is refused, and one at the limit is not", async () => {
  const names = Array.from({ length: 501 }, (_, n) => `${n}.py`);
  const unread = { path: "a.zip", size: 2 ** 26 + 1, read: () => expect.unreachable() };
  await expect(handInsOf([unread])).rejects.toThrow("64 MiB");
  await expect(handInsOf([file("a.zip", claiming(2 ** 26 + 1, CODE))])).rejects.toThrow("64 MiB");
  await expect(handInsOf([file("a.zip", zipOf(names))])).rejects.toThrow("at most 500");
  await expect(handInsOf(names.map((name) => file(name, CODE)))).rejects.toThrow("at most 500");
  expect(await handInsOf([file("a.zip", zipOf(names.slice(1)))])).toHaveLength(500);
});
