import { useLayoutEffect, useRef } from "preact/hooks";
import { moveIsShown, type Scene } from "../board/playback";
import { playSound, type Sound } from "../board/sound";
import type { GameEvent, Seat } from "../protocol";
import type { Snapshot } from "../room/session";

function has({ last }: Snapshot, type: GameEvent["type"]): boolean {
  return last?.events?.some((event) => event.type === type) ?? false;
}

/** What to sound once a move has been shown. */
export function closingSound(snapshot: Snapshot, mySeats: Seat[]): Sound | undefined {
  const { state, last } = snapshot;
  if (state.result) return "end";
  if (has(snapshot, "pass")) return "pass";
  if (has(snapshot, "again")) return "again";
  const mine = (seat: Seat | null | undefined): boolean => mySeats.some((each) => each === seat);
  return mine(state.turn) && !mine(last?.seat) ? "turn" : undefined;
}

export function useSounds(scene: Scene, mySeats: Seat[]): void {
  const { snapshot, frame } = scene;
  // What was already on the table when the page opened makes no sound.
  const heard = useRef({ begun: snapshot.seq, ended: snapshot.seq }).current;
  useLayoutEffect(() => {
    if (frame?.cue) playSound(frame.cue === "gather" ? "drop" : frame.cue);
    if (moveIsShown(scene) && heard.begun !== snapshot.seq && snapshot.last) {
      playSound(has(snapshot, "capture") ? "capture" : "drop");
    }
    heard.begun = snapshot.seq;
    if (!moveIsShown(scene) || heard.ended === snapshot.seq) return;
    heard.ended = snapshot.seq;
    const sound = closingSound(snapshot, mySeats);
    if (sound) playSound(sound);
  }, [snapshot, frame]);
}
