/** A number from 0 up to 1 that looks random but is always the same, so that a redraw moves nothing. */
export function noise(key: number): number {
  const wave = Math.sin(key * 12.9898 + 1) * 43758.5453;
  return wave - Math.floor(wave);
}
