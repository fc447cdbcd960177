import type { State } from "../protocol";
import type { Snapshot } from "../room/session";
import type { Cancel, Timer } from "../timer";
import { type Frame, framesOf } from "./frames";

const MOST_WAITING = 3;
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

/** Shows moves one after another, faster when they queue, and always comes to rest on the latest state. */
export class Playback {
  private latest: Snapshot | undefined;
  private waiting: Snapshot[] = [];
  private cancelTimer: Cancel | undefined;

  constructor(
    private readonly timer: Timer,
    private readonly show: (scene: Scene) => void,
  ) {}

  add(snapshot: Snapshot, animate: boolean): void {
    this.latest = snapshot;
    if (!animate || !snapshot.before || this.waiting.length >= MOST_WAITING) return this.skip();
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
    const speed = 1 + this.waiting.length;
    let frame: Frame | undefined;
    let ms = 0;
    // Frames too brief for the screen are passed over, so that a huge sowing keeps to its time.
    while (ms < SCREEN_FRAME_MS && (frame = frames[index++])) ms += frame.ms / speed;
    if (!frame) return this.startNext();
    this.show({ snapshot, frame: { ...frame, ms } });
    this.cancelTimer = this.timer(ms, () => this.play(snapshot, frames, index));
  }
}
