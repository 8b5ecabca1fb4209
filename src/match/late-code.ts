import { ValueError } from "../engine/errors.ts";

export const NOT_FETCHED =
  "A part of this page could not be fetched. Check the connection, and reload.";

/** Awaits an `import()`. In a browser that needs the network, so it rejects with a reason to show. */
export function fetched<Code>(code: Promise<Code>): Promise<Code> {
  return code.catch(() => {
    throw new ValueError(NOT_FETCHED);
  });
}
