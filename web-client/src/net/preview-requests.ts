import type { ClientMessage, Move, Preview, ServerMessage } from "../protocol";

const REFUSALS = [
  "no_previews",
  "stale_seq",
  "not_playing",
  "not_seated",
  "not_your_turn",
  "illegal_move",
  "rate_limited",
];

/** Pairs a socket's previews with their answers, which come in the order asked. */
export class PreviewRequests {
  private readonly waiting: ((preview?: Preview) => void)[] = [];

  ask(
    move: Move,
    seq: number,
    send: (message: ClientMessage) => boolean | undefined,
  ): Promise<Preview | undefined> {
    return new Promise((resolve) => {
      if (send({ type: "preview", move, seq })) this.waiting.push(resolve);
      else resolve(undefined);
    });
  }

  /** True if the message answered a preview. A refused one is nothing that a player need hear about. */
  take(message: ServerMessage): boolean {
    const refused = message.type === "error" && REFUSALS.includes(message.code) && this.waiting.length > 0;
    if (message.type !== "preview" && !refused) return false;
    this.waiting.shift()?.(message.type === "preview" ? message : undefined);
    return true;
  }

  /** For when the link is lost, and the answers with it. */
  giveUp(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
