import type { JSX } from "preact";
import { isDraft } from "../draw/drafts.ts";
import { Icon } from "../shell/icon.tsx";
import { usePlay } from "../shell/play.ts";
import { editorHref, kindOf, ladderHref } from "./kind.ts";

/** Leads to the ladder, or from a draft that is being tried to the editor. */
export function WayBack(): JSX.Element {
  const { entry, match } = usePlay();
  const isTried = kindOf(match) === "drawn" && isDraft(entry.id, match.options);
  const label = isTried ? "Edit" : "Ladder";
  const href = (isTried ? editorHref : ladderHref)(entry.id);
  return (
    <a class="btn quiet" href={href} aria-label={label} title={label}>
      <Icon name={isTried ? "draw" : "ladder"} />
      <span>{label}</span>
    </a>
  );
}
