// Turns a move's events into the pictures that lead from the old position to the new.
import type { GameEvent, Lap, Piece, Place, Position, Seat, Transfer } from "../protocol";
import { endIndex, storeName, withPieces } from "./places";
import { isRace } from "./trail";

const LIFT_MS = 200;
const DROP_MS = 210;
const PAUSE_MS = 320;
const CAPTURE_MS = 480;
const GATHER_MS = 300;
/** After this many seeds a sowing runs twice as fast, after as many again three times, and so on. */
const SEEDS_TO_DOUBLE_PACE = 12;
export const LONGEST_MOVE_MS = 7000;
/** The holder of a mandarin that is on its way to a store. */
const IN_THE_AIR: Seat = -1;

/** Seeds in the air. They are not in the frame's position. */
export interface Handful {
  from: Place;
  to: Place;
  seeds: number;
  piece?: Piece | "mandarin";
  sowing: boolean;
  /** Whose hand it is, in a move where several sow. */
  seat?: Seat;
}

export interface Frame {
  position: Position;
  ms: number;
  hand?: Handful;
  /** The place to draw the eye to. */
  spotlight?: Place;
  /** What has just happened, to be heard or called out. */
  cue?: "drop" | "capture" | "gather";
  /** The move is complete, and this is the pause before the next. */
  between?: boolean;
}

class Film {
  readonly frames: Frame[] = [];
  private dropped = 0;

  constructor(public position: Position) {}

  hold(ms: number, extras?: Pick<Frame, "hand" | "spotlight" | "cue">): void {
    this.frames.push({ position: this.position, ms, ...extras });
  }

  private get pace(): number {
    return 1 + this.dropped / SEEDS_TO_DOUBLE_PACE;
  }

  add(place: Place, seeds: number, piece?: Piece): void {
    this.position = withPieces(this.position, place, seeds, piece);
  }

  sow(lap: Lap, inPassing: Transfer[], racing: boolean): void {
    const { piece } = lap;
    const held = { piece, sowing: true, ...(racing && { seat: lap.seat }) };
    let { from, seeds } = lap;
    this.add(from, -seeds, piece);
    this.hold(LIFT_MS / this.pace, { hand: { from, to: from, seeds, ...held } });
    for (const [index, to] of lap.path.entries()) {
      const cue = index > 0 ? "drop" : undefined;
      this.hold(DROP_MS / this.pace, { hand: { from, to, seeds, ...held }, cue });
      this.dropped++;
      const dropped = index === lap.path.length - 1 ? seeds : 1;
      this.add(to, dropped, piece);
      seeds -= dropped;
      from = to;
      for (const capture of inPassing) if (capture.during === index + 1) this.transfer(capture);
    }
    this.hold(DROP_MS / this.pace, { spotlight: from, cue: "drop" });
  }

  transfer({ type, from, to, seeds }: Transfer): void {
    // Seeds changing hands matter more than seeds being sown, so they are hurried less.
    const pace = Math.sqrt(this.pace);
    if (type === "capture") this.hold(PAUSE_MS / pace, { spotlight: from });
    this.add(from, -seeds);
    this.hold((type === "capture" ? CAPTURE_MS : GATHER_MS) / pace, {
      hand: { from, to, seeds, sowing: false },
      cue: type === "carry" ? undefined : type,
    });
    this.add(to, seeds);
  }

  takeMandarin(end: Place, seat: Seat): void {
    const heldBy = (holder: Seat): void => {
      const mandarins = this.position.mandarins?.map((old, at) => (at === endIndex(end) ? holder : old));
      this.position = { ...this.position, mandarins };
    };
    this.hold(PAUSE_MS, { spotlight: end });
    heldBy(IN_THE_AIR);
    const hand: Handful = { from: end, to: storeName(seat), seeds: 0, piece: "mandarin", sowing: false };
    this.hold(CAPTURE_MS, { hand, cue: "capture" });
    heldBy(seat);
  }
}

function capturesInPassing(later: GameEvent[]): Transfer[] {
  const nextLap = later.findIndex(({ type }) => type === "lap");
  return later
    .slice(0, nextLap < 0 ? undefined : nextLap)
    .filter((event): event is Transfer => event.type === "capture" && event.during !== undefined);
}

function withinLimit(frames: Frame[]): Frame[] {
  const total = frames.reduce((sum, { ms }) => sum + ms, 0);
  const allowed = Math.min(total, LONGEST_MOVE_MS);
  return frames.map((frame) => ({ ...frame, ms: (frame.ms * allowed) / total }));
}

/** The last frame shows the position after the move. */
export function framesOf(before: Position, events: GameEvent[]): Frame[] {
  const { pits, stores, traps, cowries, reserve, hand, ends, mandarins } = before;
  const film = new Film({
    pits,
    stores,
    traps,
    ...(cowries && { cowries }),
    ...(reserve && { reserve }),
    ...(hand !== undefined && { hand }),
    ...(ends && { ends }),
    ...(mandarins && { mandarins }),
  });
  const racing = isRace(events);
  for (const [index, event] of events.entries()) {
    switch (event.type) {
      case "lap":
        film.sow(event, capturesInPassing(events.slice(index + 1)), racing);
        break;
      case "capture":
      case "gather":
      case "carry":
        if (event.during === undefined) film.transfer(event);
        break;
      case "trap": {
        const traps = { ...film.position.traps };
        if (event.seat === null) delete traps[event.pit];
        else traps[event.pit] = event.seat;
        film.position = { ...film.position, traps };
        film.hold(PAUSE_MS, { spotlight: event.pit });
        break;
      }
      case "mandarin":
        film.takeMandarin(event.end, event.seat);
        break;
      case "board":
        film.hold(PAUSE_MS);
        film.position = { ...film.position, pits: event.pits, stores: event.stores };
        break;
    }
  }
  film.hold(1);
  return withinLimit(film.frames);
}
