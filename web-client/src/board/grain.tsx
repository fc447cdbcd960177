import type { JSX } from "preact";
import { noise } from "./noise";

const LINES = 70;

const grain = Array.from({ length: LINES }, (_, line) => {
  const y = (line / LINES) * 116 - 8 + noise(line) * 2;
  const sway = (at: number): string => (y + 5 * Math.sin(at + line / 11) + noise(line + at) * 2).toFixed(1);
  return {
    d: `M0 ${sway(0)}C15 ${sway(1)} 30 ${sway(2)} 48 ${sway(3)}S82 ${sway(5)} 100 ${sway(6)}`,
    "stroke-width": 0.15 + noise(line + 200) ** 3 * 1.6,
    opacity: 0.05 + noise(line + 400) * 0.14,
  };
});

/** The wood's grain, which runs along the board. */
export function Grain({ upright }: { upright: boolean }): JSX.Element {
  return (
    <svg class="grain" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <g transform={upright ? "rotate(90 50 50)" : undefined}>
        {grain.map((line) => (
          <path key={line.d} {...line} />
        ))}
      </g>
    </svg>
  );
}
