// Moving the keyboard's focus over the board as it is displayed.
import type { Vector } from "./layout";

const HEADINGS: Record<string, Vector> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};
/** How much further something seems for lying to one side. */
const DETOUR = 2;
/** Things nearer than this along the heading are level with the start. */
const LEVEL_PX = 2;

export function nearestToward<Spot extends Vector>(
  from: Vector,
  heading: Vector,
  spots: Spot[],
): Spot | undefined {
  const ahead = ({ x, y }: Vector): number => (x - from.x) * heading.x + (y - from.y) * heading.y;
  const aside = ({ x, y }: Vector): number => Math.abs((x - from.x) * heading.y - (y - from.y) * heading.x);
  const distance = (spot: Vector): number => ahead(spot) + DETOUR * aside(spot);
  return spots
    .filter((spot) => ahead(spot) > LEVEL_PX)
    .sort((one, other) => distance(one) - distance(other))[0];
}

function spotOf(element: HTMLElement): Vector & { element: HTMLElement } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { element, x: x + width / 2, y: y + height / 2 };
}

function isPlain(event: KeyboardEvent): boolean {
  return !(event.altKey || event.ctrlKey || event.metaKey);
}

function claim(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** An arrow key moves the focus among those of the listening element's descendants that match `selector`. */
export function steerByArrows(event: KeyboardEvent, selector: string): void {
  const heading = HEADINGS[event.key];
  if (!heading || !isPlain(event)) return;
  claim(event);
  const targets = (event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(selector);
  nearestToward(spotOf(event.target as HTMLElement), heading, [...targets].map(spotOf))?.element.focus();
}

/** A letter or number goes to a pit that it labels, a playable one first, and to the next when typed again. */
export function steerByLetter(event: KeyboardEvent): void {
  // A keyboard with another alphabet still has the Latin letters' places.
  const [, letter] = /^([a-z\d])$/i.exec(event.key) ?? /^Key([A-Z])$/.exec(event.code) ?? [];
  if (!letter || !isPlain(event)) return;
  const board = event.currentTarget as HTMLElement;
  const column = [...board.querySelectorAll<HTMLElement>(`.pit[data-label^="${letter.toLowerCase()}"]`)];
  if (column.length === 0) return;
  claim(event);
  const at = column.indexOf(event.target as HTMLElement);
  const playable = column.find((pit) => pit.getAttribute("aria-disabled") === "false");
  ((at < 0 && playable) || column[(at + 1) % column.length])?.focus();
}
