import * as v from "valibot";
import { noSuch, quote, ValueError } from "./errors.ts";
import { parseJson } from "./json.ts";

/** A schema for each option of a game, by name. Its messages are whole sentences. */
export type OptionSchemas = Readonly<Record<string, v.GenericSchema>>;

type Checked<Schemas extends OptionSchemas> = {
  readonly [Name in keyof Schemas]?: v.InferOutput<Schemas[Name]>;
};

/** The message for a value that is not what an option takes. */
export function takes(name: string, what: string): (issue: { input: unknown }) => string {
  return ({ input }) => `The option ${name} takes ${what}, not ${quote(input)}.`;
}

export function wholeNumberOption(
  name: string,
  low: number,
  high: number,
): v.GenericSchema<number> {
  const message = takes(name, `a whole number from ${low} to ${high}`);
  const isInRange = (value: number): boolean => value >= low && value <= high;
  return v.pipe(v.number(message), v.integer(message), v.check(isInRange, message));
}

export function modeOption<Mode extends string>(modes: readonly Mode[]): v.GenericSchema<Mode> {
  return v.picklist(modes, ({ input }) => noSuch("mode", input, modes));
}

export function rulesOption(newest: number): v.GenericSchema<number> {
  const versions = Array.from({ length: newest }, (_, index) => index + 1);
  return v.picklist(
    versions,
    ({ input }) =>
      `There is no version ${quote(input)} of the rules here; the newest is ${newest}.`,
  );
}

function schemaOf(schemas: OptionSchemas, name: string): v.GenericSchema {
  const schema = Object.hasOwn(schemas, name) ? schemas[name] : undefined;
  if (!schema) throw new ValueError(noSuch("option", name, Object.keys(schemas)));
  return schema;
}

/** The options that were given, each one checked. @throws ValueError for the first bad one. */
export function checkOptions<Schemas extends OptionSchemas>(
  schemas: Schemas,
  options: unknown = {},
): Checked<Schemas> {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new ValueError(`Options are an object of names and values, not ${quote(options)}.`);
  }
  const checked: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(options)) {
    const schema = schemaOf(schemas, name);
    if (value === undefined) continue;
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (!result.success) throw new ValueError(result.issues[0].message);
    checked[name] = result.output;
  }
  return checked as Checked<Schemas>;
}

function jsonOrText(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/** Options as an address or a command line writes them: texts bare, everything else as JSON. */
export function parseOptions(
  schemas: OptionSchemas,
  written: Iterable<readonly [name: string, text: string]>,
): Record<string, unknown> {
  const values = [...written].map(([name, text]) => [
    name,
    v.is(schemaOf(schemas, name), text) ? text : jsonOrText(text),
  ]);
  return checkOptions(schemas, Object.fromEntries(values));
}

/** The reverse of `parseOptions`. */
export function writeOptions(options: object): [name: string, text: string][] {
  return Object.entries(options).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
}
