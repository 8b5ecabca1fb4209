import * as v from "valibot";
import { printable, UnknownError, ValueError } from "./errors.ts";
import { parseJson } from "./json.ts";

/** A kind of JSON document that gridcade stores or hands out. Each names its format and version. */
export interface Format<Content> {
  readonly name: string;
  readonly version: number;
  /** What people call it: "replay". */
  readonly noun: string;
  readonly schema: v.GenericSchema<unknown, Content>;
}

const ENVELOPE = v.object({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

function stamped<Content extends object>(format: Format<Content>, content: Content): object {
  return { format: format.name, version: format.version, ...content };
}

export function writeDocument<Content extends object>(
  format: Format<Content>,
  content: Content,
): string {
  return JSON.stringify(stamped(format, content));
}

/** The content of a parsed document. @throws ValueError that names the cause. */
export function checkDocument<Content>(format: Format<Content>, data: unknown): Content {
  const { name, noun, version, schema } = format;
  const other =
    v.is(ENVELOPE, data) && data.format !== name && /^gridcade-([a-z]{1,20})$/.exec(data.format);
  if (other) throw new ValueError(`This is not a gridcade ${noun}, but a gridcade ${other[1]}.`);
  if (!v.is(ENVELOPE, data) || data.format !== name) {
    throw new ValueError(
      `This is not a gridcade ${noun}: it does not say "format": "${name}" and a version.`,
    );
  }
  if (data.version > version) {
    throw new UnknownError(
      `This ${noun} is from a newer version of gridcade (format version ${data.version}). Update gridcade to open it.`,
    );
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = printable((v.getDotPath(issue) ?? "content").slice(0, 60));
  throw new ValueError(
    `This ${noun} is damaged: its "${field}" is ${issue.input === undefined ? "missing" : "not valid"}.`,
  );
}

function whyNotJson(text: string, noun: string): string {
  const trimmed = text.trim();
  if (trimmed === "") return `This ${noun} is empty.`;
  if (!trimmed.startsWith("{")) return `This is not a gridcade ${noun}: it is not JSON.`;
  return trimmed.endsWith("}")
    ? `This ${noun} is damaged or cut short: it is not valid JSON.`
    : `This ${noun} is cut short: its end is missing.`;
}

/** @throws ValueError if the text is damaged, cut short, of another format or from a newer version. */
export function parseDocument<Content>(format: Format<Content>, text: string): Content {
  let data: unknown;
  try {
    data = parseJson(text.trim(), `This ${format.noun}`);
  } catch (error) {
    if (error instanceof ValueError) throw error;
    throw new ValueError(whyNotJson(text, format.noun));
  }
  return checkDocument(format, data);
}

/** For a document that gridcade can do without: undefined if it is missing or cannot be read. */
export function parseIfReadable<Content>(format: Format<Content>, text = ""): Content | undefined {
  try {
    return parseDocument(format, text);
  } catch {
    return undefined;
  }
}
