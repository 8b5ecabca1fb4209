import type { JSX } from "preact";
import type { GameInfo } from "../../games/entry.ts";
import { hrefOf } from "./address.ts";
import { Icon } from "./icon.tsx";

interface BotLinkProps {
  readonly entry: GameInfo;
  readonly mode?: string;
  onFollow(): void;
}

export function BotLink({
  entry,
  mode = entry.modes[0].id,
  onFollow,
}: BotLinkProps): JSX.Element | null {
  if (!entry.hasCoach) return null;
  const href = hrefOf("replay", Object.entries({ bot: entry.id, mode }));
  return (
    <a class="btn" href={href} onClick={onFollow}>
      <Icon name="play" />
      Watch the bot play
    </a>
  );
}
