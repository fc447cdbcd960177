// Lays a ring's pits along a circle or, when there are many, round a rectangle with round corners.
import type { Board, Seat } from "../protocol";
import { type Hollow, type Layout, turn, type Vector } from "./layout";
import { pitName, storeName } from "./places";

const PIT_PITCH = 1.04;
const STORE_SIZE = 1.35;
const STORE_PITCH = 1.55;
const BAND = 1.65;
const LARGEST_RADIUS = 3.6;
const NARROWEST = 3.2;
const STRETCH_STEP = 0.2;
/** How much shorter a rectangle's edge becomes for each unit of its corners' radius. */
const CORNER_SAVING = 8 - 2 * Math.PI;

/** The line through the centres of the pits. */
interface Track {
  width: number;
  height: number;
  radius: number;
}

/** The point `distance` anticlockwise from the middle of the near edge, with the origin at the centre. */
function pointOn({ width, height, radius }: Track, distance: number): Vector {
  const flat = width / 2 - radius;
  const bend = (Math.PI * radius) / 2;
  const quarter = flat + bend + height / 2 - radius;
  if (distance > quarter)
    return turn(pointOn({ width: height, height: width, radius }, distance - quarter), 3);
  if (distance <= flat) return { x: distance, y: height / 2 };
  if (distance > flat + bend) return { x: width / 2, y: quarter - distance };
  const angle = (distance - flat) / radius;
  return { x: flat + radius * Math.sin(angle), y: height / 2 - radius * (1 - Math.cos(angle)) };
}

function sideLength(board: Board): number {
  return board.columns * PIT_PITCH + STORE_PITCH;
}

function layOutOn(track: Track, board: Board, nearest: Seat): Layout {
  const side = sideLength(board);
  const [width, height] = [track.width + BAND, track.height + BAND];
  const hollow = (place: string, owner: Seat, along: number, size: number): Hollow => {
    const distance = (owner - nearest - 0.5) * side + along;
    const { x, y } = pointOn(track, distance < 0 ? distance + board.seats * side : distance);
    return { place, owner, x: x + width / 2, y: y + height / 2, width: size, height: size };
  };
  return {
    form: "wide",
    width,
    height,
    pits: board.owners.flatMap((row, seat) =>
      row.map((_, column) => hollow(pitName(seat, column), seat, (column + 0.5) * PIT_PITCH, 1)),
    ),
    stores: board.owners.map((_, seat) => hollow(storeName(seat), seat, side - STORE_PITCH / 2, STORE_SIZE)),
    quarterTurns: 0,
    ring: { band: BAND, radius: track.radius + BAND / 2 },
  };
}

/** The shapes that a ring can take, roundest first, each with `nearest`'s side at the bottom. */
export function ringLayouts(board: Board, nearest: Seat): [Layout, ...Layout[]] {
  const length = board.seats * sideLength(board);
  const radiusFor = (across: number): number => Math.min(across / 2, LARGEST_RADIUS);
  const even = (length + CORNER_SAVING * radiusFor(length / Math.PI)) / 4;
  const stretched: Track[] = [];
  for (let short = even - STRETCH_STEP; short >= NARROWEST; short -= STRETCH_STEP) {
    const radius = radiusFor(short);
    const long = (length + CORNER_SAVING * radius) / 2 - short;
    stretched.push({ width: long, height: short, radius }, { width: short, height: long, radius });
  }
  const on = (track: Track): Layout => layOutOn(track, board, nearest);
  return [on({ width: even, height: even, radius: radiusFor(even) }), ...stretched.map(on)];
}
