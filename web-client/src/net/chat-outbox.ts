import type { ChatLine, ClientMessage } from "../protocol";

export interface UnsentLine {
  text: string;
  team?: boolean;
  /** The server has answered, and has not passed it on. */
  refused: boolean;
}

/** `onAnswered` runs once the server has dealt with the message, unless the link is lost first. */
type Send = (message: ClientMessage, onAnswered: () => void) => unknown;

/** Keeps each of the reader's lines until it comes back from the server, and sends it again after a lost link. */
export class ChatOutbox {
  private lines: UnsentLine[] = [];
  private readonly heardAt = new Set<number>();
  private caughtUp = false;

  constructor(
    private readonly send: Send,
    private readonly onChange: (lines: UnsentLine[]) => void,
  ) {}

  say(text: string, team?: boolean): void {
    const line = { text, team, refused: false };
    this.keep([...this.lines.filter((other) => !other.refused || other.text !== text), line]);
    if (this.caughtUp) this.transmit(line);
  }

  hearOwn({ at, text, earlier }: ChatLine): void {
    if (earlier && this.heardAt.has(at)) return;
    this.heardAt.add(at);
    const line = this.lines.find((each) => each.text === text && !each.refused);
    this.keep(this.lines.filter((each) => each !== line));
  }

  /** The recent lines come first, and show which of ours had arrived after all. */
  joined(): void {
    this.caughtUp = this.lines.length === 0;
    if (this.caughtUp) return;
    this.send({ type: "ping" }, () => {
      this.caughtUp = true;
      for (const line of this.lines) if (!line.refused) this.transmit(line);
    });
  }

  private transmit(line: UnsentLine): void {
    this.send({ type: "chat", text: line.text, team: line.team }, () =>
      this.keep(this.lines.map((each) => (each === line ? { ...each, refused: true } : each))),
    );
  }

  private keep(lines: UnsentLine[]): void {
    this.onChange((this.lines = lines));
  }
}
