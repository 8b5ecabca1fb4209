import { quote } from "../engine/errors.ts";
import { UsageError } from "./failure.ts";

/** The two halves of an `--option NAME=VALUE`. */
export function nameAndValue(option: string): [name: string, text: string] {
  const sign = option.indexOf("=");
  if (sign < 1) throw new UsageError(`--option takes NAME=VALUE, not ${quote(option)}.`);
  return [option.slice(0, sign), option.slice(sign + 1)];
}
