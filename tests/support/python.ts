import { startPython } from "../../dist/cli/sandbox-host.js";
import { Check, courseOf } from "../../src/workshop/check.ts";

let python: ReturnType<typeof startPython>;

/** The built sandbox, started once for each worker. */
export function pythonHost() {
  python ??= startPython();
  return python;
}

/** `steps` spares a test the time of the steps after those. */
export async function check(id: string, source: string, steps?: number) {
  const course = courseOf(id);
  return new Check(
    await pythonHost(),
    { ...course, steps: course.steps.slice(0, steps) },
    source,
  ).run();
}
