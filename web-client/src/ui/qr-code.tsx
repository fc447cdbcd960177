import type { JSX } from "preact";
import { encode } from "uqr";

/** Scanners need this margin, and black on white in either theme. */
const QUIET_ZONE = 4;

export function QrCode({ content, label }: { content: string; label: string }): JSX.Element {
  const { data, size } = encode(content, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}
