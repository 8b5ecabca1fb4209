import type { ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameInfo } from "../../games/entry.ts";
import { uiOf } from "../game-uis.ts";
import { onDemand } from "../shell/on-demand.tsx";

interface CardRulesProps {
  onClose(): void;
}

/** A game's How to play. Its pictures come with the game's code, so both are fetched on demand. */
function rulesOf(entry: GameInfo): ComponentType<CardRulesProps> {
  return onDemand<CardRulesProps>(async () => {
    const [ui, { RulesDialog }] = await Promise.all([
      uiOf(entry.id),
      import("../shell/rules-dialog.tsx"),
    ]);
    if (!ui) throw new Error(`${entry.title} has no ui.`);
    return ({ onClose }): JSX.Element => (
      <div class={ui.className}>
        <RulesDialog play={{ entry, ui, match: null }} onClose={onClose} />
      </div>
    );
  });
}

export function CardRules({ entry, onClose }: CardRulesProps & { entry: GameInfo }): JSX.Element {
  const Rules = useMemo(() => rulesOf(entry), [entry]);
  return <Rules onClose={onClose} />;
}
