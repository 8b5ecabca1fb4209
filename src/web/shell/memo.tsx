import type { Attributes, ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";

/** A component that is drawn again only when a prop changes. Give it the same props every time. */
export function memo<Props extends object>(
  Component: ComponentType<Props>,
): (props: Props & Attributes) => JSX.Element {
  return (props) => useMemo(() => <Component {...props} />, Object.values(props));
}
