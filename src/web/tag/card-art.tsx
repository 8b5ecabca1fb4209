import type { JSX } from "preact";
import { SquaresPicture } from "../boards/squares/pieces.tsx";
import "./card-art.css";

export function CardArt(): JSX.Element {
  return (
    <div class="tag-card-art" aria-hidden="true">
      <SquaresPicture rows={["o++", ".o+", "#++"]} />
    </div>
  );
}

export function Emblem(): JSX.Element {
  return <span class="emblem tag-emblem" />;
}
