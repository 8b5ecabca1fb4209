import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../shell/dialog.tsx";
import { useFlow } from "../shell/play.ts";
import { Tool } from "../shell/tools.tsx";

/** Ends a game that could go on for ever, and has it recorded. There is no way back, so it asks. */
export function StopTool(): JSX.Element {
  const flow = useFlow();
  const [isAsking, setAsking] = useState(false);
  const canStop = flow?.canStop ?? false;
  return (
    <>
      <Tool
        icon="tick"
        label="Stop"
        name="Stop and record"
        isOff={!canStop}
        onClick={() => setAsking(canStop)}
      />
      {isAsking && (
        <Confirm
          title="Call it a wall?"
          no="Build on"
          yes="Stop here"
          onClose={() => setAsking(false)}
          onConfirm={() => flow?.stop()}
        >
          The game ends here, and goes in your records as it stands.
        </Confirm>
      )}
    </>
  );
}
