import type { Attributes, ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { NOT_FETCHED } from "../../match/late-code.ts";
import { notice } from "./arcade.ts";
import { useAwaited } from "./use-awaited.ts";

/** A component whose code is fetched when it is first drawn, so that a game starts without it. */
export function onDemand<Props extends object & { onClose?(): void }>(
  fetchCode: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  // Once it is here, it is drawn with the rest of the next screen, and not a frame later.
  let Component: ComponentType<Props> | undefined;
  return function OnDemand(props: Props & Attributes): JSX.Element | null {
    const { value, error } = useAwaited(fetchCode, []);
    Component ??= value;
    useEffect(() => {
      if (!error) return;
      // A notice that says this already may also say that the game is saved.
      if (!notice.peek()?.endsWith(NOT_FETCHED)) notice.value = NOT_FETCHED;
      props.onClose?.();
    }, [error]);
    return Component ? <Component {...props} /> : null;
  };
}
