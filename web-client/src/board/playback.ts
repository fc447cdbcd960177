import type { Seat, State } from "../protocol";
import type { Snapshot } from "../room/session";
import type { Cancel, Timer } from "../timer";
import { type Frame, framesOf } from "./frames";

const MOST_WAITING = 8;
const BETWEEN_MOVES_MS = 350;
const SCREEN_FRAME_MS = 16;

/** With a frame, the snapshot's move is still being shown. */
export interface Scene {
  snapshot: Snapshot;
  frame?: Frame;
}

/** The state to draw for all that events do not tell, such as marks: it changes once the move has been shown. */
export function standingState(scene: Scene): State {
  const { before, state } = scene.snapshot;
  return moveIsShown(scene) ? state : (before ?? state);
}

export function moveIsShown({ frame }: Scene): boolean {
  return !frame || frame.between === true;
}

/** Whose move is on show or, between two, about to be. */
export function moverOf(scene: Scene): Seat | null {
  const { state, last } = scene.snapshot;
  return moveIsShown(scene) ? state.turn : (last?.seat ?? null);
}

/** Shows moves one after another, and always comes to rest on the latest state. */
export class Playback {
  private latest: Snapshot | undefined;
  private waiting: Snapshot[] = [];
  private speed = 1;
  private restMs = 0;
  /** The move that is complete, while nothing is waiting and its rest is not yet over. */
  private resting: Snapshot | undefined;
  private cancelTimer: Cancel | undefined;

  constructor(
    private readonly timer: Timer,
    private readonly show: (scene: Scene) => void,
  ) {}

  /**
   * `speed` is 1 for the usual pace, and `Infinity` for no animation. With `restMs`, each move stays that long once it
   * is complete, and none is hurried or left out. Without it, moves that queue are shown faster.
   */
  add(snapshot: Snapshot, speed: number, restMs = 0): void {
    this.latest = snapshot;
    this.speed = speed;
    this.restMs = restMs;
    const hasNoTime = speed === Infinity || this.waiting.length >= MOST_WAITING;
    if (!snapshot.before || (hasNoTime && !restMs)) return this.skip();
    this.waiting.push(snapshot);
    if (!this.cancelTimer) this.startNext();
    else if (this.resting) this.showComplete(this.resting);
  }

  skip(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    this.resting = undefined;
    this.waiting = [];
    if (this.latest) this.show({ snapshot: this.latest });
  }

  private startNext(): void {
    const snapshot = this.waiting.shift();
    if (!snapshot) return this.skip();
    const { before, last } = snapshot;
    this.play(snapshot, before && last?.events ? framesOf(before, last.events) : [], 0);
  }

  private play(snapshot: Snapshot, frames: Frame[], index: number): void {
    const speed = this.restMs ? this.speed : this.speed * (1 + this.waiting.length);
    let frame: Frame | undefined;
    let ms = 0;
    // Frames too brief for the screen are passed over, so that a huge sowing keeps to its time.
    while (ms < SCREEN_FRAME_MS && (frame = frames[index++])) ms += frame.ms / speed;
    if (!frame) return this.pauseAfter(snapshot, this.restMs || BETWEEN_MOVES_MS / speed);
    this.show({ snapshot, frame: { ...frame, ms } });
    this.cancelTimer = this.timer(ms, () => this.play(snapshot, frames, index));
  }

  /** Without a pause, two moves would look like one. */
  private pauseAfter(snapshot: Snapshot, ms: number): void {
    if (this.waiting.length === 0 && !this.restMs) return this.skip();
    this.showComplete(snapshot);
    this.cancelTimer = this.timer(ms, () => this.startNext());
  }

  private showComplete(snapshot: Snapshot): void {
    this.resting = this.waiting.length === 0 ? snapshot : undefined;
    const frame = { position: snapshot.state, ms: 0, between: true };
    this.show(this.resting ? { snapshot } : { snapshot, frame });
  }
}
