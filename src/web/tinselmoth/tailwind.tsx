import { memo } from "../shell/memo.tsx";

/** Gusts that blow across the street. */
export const Tailwind = memo(() => (
  <div class="moth-layer moth-wind">
    {[17, 24, 33, 46, 66].map((top, index) => (
      <svg
        key={top}
        viewBox="0 0 200 50"
        style={{
          top: `${top}%`,
          left: `${36 + ((index * 29 + 22) % 48)}%`,
          animationDelay: `${index * -1.1}s`,
        }}
        aria-hidden="true"
      >
        <path d="M0 28h150c28 0 26-26 8-24-9 1-10 11-3 13M40 38h140q16 0 14 10M60 18h50" />
      </svg>
    ))}
  </div>
));
