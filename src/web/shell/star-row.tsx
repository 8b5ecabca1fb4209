import type { JSX } from "preact";
import "./styles/star-row.css";

const STAR = "M12 2.5l3 6.2 6.7.9-4.9 4.7 1.2 6.7-6-3.2-6 3.2 1.2-6.7-4.9-4.7L9 8.7z";

export function StarRow({ stars }: { stars: number }): JSX.Element {
  return (
    <span class="star-row" role="img" aria-label={`${stars} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <svg
          key={star}
          class={star <= stars ? "earned" : ""}
          viewBox="0 0 24 24"
          aria-hidden="true"
        >
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
