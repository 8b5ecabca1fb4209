import type { ComponentChildren, JSX } from "preact";

interface EmptyCardProps {
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** Stands where there are no figures to show. */
export function EmptyCard({ title, children }: EmptyCardProps): JSX.Element {
  return (
    <section class="card records-empty">
      <svg viewBox="0 0 150 70" aria-hidden="true">
        {[18, 34, 62, 46, 26].map((height, bar) => (
          <rect key={height} x={4 + bar * 29} y={66 - height} width="24" height={height} rx="6" />
        ))}
      </svg>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
