import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Piece } from "../protocol";
import { noise } from "./noise";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SEEDS_A_LAYER = 9;
const LAYERS = 3;
const SHADES = 4;
/** Keeps seeds clear of a hollow's wall, in pits. */
const WALL = 0.195;

interface Props {
  count: number;
  /** Any text; heaps with different ones lie differently. */
  pattern: string;
  piece?: Piece;
  width?: number;
  height?: number;
}

/** A heap that grows outwards in a spiral and then in layers, so that a new seed disturbs none of the rest. */
export function Seeds({ count, pattern, piece = "seed", width = 1, height = 1 }: Props): JSX.Element {
  return useMemo(() => {
    const salt = [...(piece === "seed" ? pattern : piece + pattern)].reduce(
      (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973,
      0,
    );
    const perLayer = Math.round(SEEDS_A_LAYER * width * height);
    const seeds = Array.from({ length: Math.min(count, perLayer * LAYERS) }, (_, index) => {
      const angle = salt + index * GOLDEN_ANGLE;
      const reach = Math.sqrt(((index % perLayer) + 0.45) / perLayer);
      const style = {
        "--x": (Math.cos(angle) * reach * (width / 2 - WALL)).toFixed(3),
        "--y": (Math.sin(angle) * reach * (height / 2 - WALL)).toFixed(3),
        rotate: `${Math.round(noise(salt + index) * 360)}deg`,
      };
      return (
        <i
          key={index}
          class={`${piece} shade-${Math.floor(noise(salt - index - 1) * SHADES)}`}
          style={style}
        />
      );
    });
    return <span class="seeds">{seeds}</span>;
  }, [count, pattern, piece, width, height]);
}
