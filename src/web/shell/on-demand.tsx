import type { Attributes, ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { notice } from "./arcade.ts";
import { useAwaited } from "./use-awaited.ts";

/** A component whose code is fetched when it is first drawn, so that a game starts without it. */
export function onDemand<Props extends object & { onClose?(): void }>(
  fetchCode: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function OnDemand(props: Props & Attributes): JSX.Element | null {
    const { value: Component, error } = useAwaited(fetchCode, []);
    useEffect(() => {
      if (!error) return;
      notice.value = "A part of this page could not be fetched. Check the connection, and reload.";
      props.onClose?.();
    }, [error]);
    return Component ? <Component {...props} /> : null;
  };
}
