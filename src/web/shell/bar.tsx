import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { address, visit } from "./address.ts";
import { Heading } from "./heading.tsx";
import { Icon, IconButton } from "./icon.tsx";
import { onDemand } from "./on-demand.tsx";
import { PlayContext } from "./play.ts";

const RulesDialog = onDemand(async () => (await import("./rules-dialog.tsx")).RulesDialog);
const SettingsDialog = onDemand(async () => (await import("./settings-dialog.tsx")).SettingsDialog);

interface BarProps {
  /** On a game's page, the game's title unless given. */
  readonly title?: string;
  /** What stands under the title, on a page that is not a game's. */
  readonly occasion?: string;
  /** The home page has the logo where others have the way back. */
  readonly isHome?: boolean;
  /** Where Back leads, for a page that is not to go back to where the player was. */
  readonly backHref?: string;
  /** More buttons, before the usual ones. */
  readonly children?: ComponentChildren;
}

/** From a game it leads home. From any other page it leads to where the player was. */
function WayBack({ href }: { href?: string }): JSX.Element {
  if (!href && visit().stepsBack > 0)
    return <IconButton icon="back" label="Back" onClick={() => history.go(-visit().stepsBack)} />;
  return (
    <a class="icon-btn" href={href ?? "#/"} aria-label="Back">
      <Icon name="back" />
    </a>
  );
}

/** The header of every page. */
export function Bar({ title, occasion, isHome, backHref, children }: BarProps): JSX.Element {
  const play = useContext(PlayContext);
  const [dialog, setDialog] = useState<"rules" | "settings" | null>(null);
  const close = (): void => setDialog(null);
  // The records lead to a finished game by its id.
  const isFromRecords =
    play?.flow?.arrival.ending && address.value.query.get("save") === play.flow.bookmark;
  const heading = title ?? play?.entry.title ?? "gridcade";
  useEffect(() => {
    document.title = heading === "gridcade" ? heading : `${heading} · gridcade`;
  }, [heading]);

  return (
    <header class="bar">
      {isHome ? (
        <img class="logo" src="icon.svg" alt="" />
      ) : (
        <WayBack href={play && !play.match?.isWatched && !isFromRecords ? "#/" : backHref} />
      )}
      <Heading occasion={occasion}>{heading}</Heading>
      {children}
      {play && <IconButton icon="help" label="How to play" onClick={() => setDialog("rules")} />}
      <IconButton icon="settings" label="Settings" onClick={() => setDialog("settings")} />
      {dialog === "rules" && play && <RulesDialog play={play} onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </header>
  );
}
