import type { State } from "../protocol";
import type { Snapshot } from "../room/session";
import type { Cancel, Timer } from "../timer";
import { type Frame, framesOf } from "./frames";

const MOST_WAITING = 3;
const BETWEEN_MOVES_MS = 350;
const SCREEN_FRAME_MS = 16;

/** With a frame, the snapshot's move is still being shown. */
export interface Scene {
  snapshot: Snapshot;
  frame?: Frame;
}

/** The state to draw for all that events do not tell, such as marks: it changes once the move has been shown. */
export function standingState({ snapshot, frame }: Scene): State {
  return (frame && snapshot.before) ?? snapshot.state;
}

export function moveIsShown({ frame }: Scene): boolean {
  return !frame || frame.between === true;
}

/** Shows moves one after another, faster when they queue, and always comes to rest on the latest state. */
export class Playback {
  private latest: Snapshot | undefined;
  private waiting: Snapshot[] = [];
  private speed = 1;
  private cancelTimer: Cancel | undefined;

  constructor(
    private readonly timer: Timer,
    private readonly show: (scene: Scene) => void,
  ) {}

  /** `speed` is 1 for the usual pace, and `Infinity` for no animation. */
  add(snapshot: Snapshot, speed: number): void {
    this.latest = snapshot;
    this.speed = speed;
    if (speed === Infinity || !snapshot.before || this.waiting.length >= MOST_WAITING) return this.skip();
    this.waiting.push(snapshot);
    if (!this.cancelTimer) this.startNext();
  }

  skip(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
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
    const speed = this.speed * (1 + this.waiting.length);
    let frame: Frame | undefined;
    let ms = 0;
    // Frames too brief for the screen are passed over, so that a huge sowing keeps to its time.
    while (ms < SCREEN_FRAME_MS && (frame = frames[index++])) ms += frame.ms / speed;
    if (!frame) return this.pauseAfter(snapshot, BETWEEN_MOVES_MS / speed);
    this.show({ snapshot, frame: { ...frame, ms } });
    this.cancelTimer = this.timer(ms, () => this.play(snapshot, frames, index));
  }

  /** Without a pause, two moves would look like one. */
  private pauseAfter(snapshot: Snapshot, ms: number): void {
    if (this.waiting.length === 0) return this.skip();
    this.show({ snapshot, frame: { position: snapshot.state, ms, between: true } });
    this.cancelTimer = this.timer(ms, () => this.startNext());
  }
}
