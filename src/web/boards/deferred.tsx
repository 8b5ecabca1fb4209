import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Marks } from "../../boards/marks.ts";
import { prefersStillness } from "../shell/motion.ts";

interface DeferredProps {
  readonly marks: Marks;
  readonly children: ComponentChildren;
}

/**
 * Follows new marks one frame late, so that the first frame has only the move itself to draw.
 * With reduced motion it does not wait, since no animation would hide the lag.
 */
export function Deferred({ marks, children }: DeferredProps): ComponentChildren {
  const [followed, setFollowed] = useState(marks);
  useEffect(() => setFollowed(marks), [marks]);
  const drawn = useRef(children);
  if (marks === followed || prefersStillness()) drawn.current = children;
  return drawn.current;
}
