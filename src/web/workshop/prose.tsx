import type { JSX } from "preact";

/** A sentence in which code stands between backticks. */
export function Prose({ children }: { children: string }): JSX.Element {
  const parts = children.split("`");
  return (
    <>{parts.map((part, index) => (index % 2 ? <code translate={false}>{part}</code> : part))}</>
  );
}

/** A paragraph that starts with four spaces is a block of code. */
export function Paragraph({ children }: { children: string }): JSX.Element {
  if (children.startsWith("    "))
    return <pre translate={false}>{children.replace(/^ {4}/gm, "")}</pre>;
  return (
    <p>
      <Prose>{children}</Prose>
    </p>
  );
}
