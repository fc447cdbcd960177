import type { ClientMessage, Refusal, ServerMessage } from "../protocol";
import type { Cancel, Timer } from "../timer";

export const QUIET_MS = 10_000;
export const ANSWER_MS = 8000;
const FIRST_RETRY_MS = 400;
export const LONGEST_RETRY_MS = 8000;
export const REFUSED_RETRY_MS = 12_000;
const ALWAYS_ANSWERED = ["ping", "move", "preview"];

export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

export interface ConnectionHooks {
  open(): Socket;
  /** Asks over HTTP whether the server is there. Firefox delays a WebSocket by up to a minute for each that failed. */
  probe(answer: (isThere: boolean) => void): void;
  timer: Timer;
  /** The first message on each new socket. */
  greeting(): ClientMessage;
  onMessage(message: ServerMessage): void;
  /** With a refusal if the join was turned down. Either way another attempt follows. */
  onLost(refusal?: Refusal): void;
}

/** A link to one room that mends itself. One timer runs at a time: to ping, to give up, or to retry. */
export class Connection {
  private socket: Socket | undefined;
  private joined = false;
  private failures = 0;
  private attempt = 0;
  /** One for each ping on its way. */
  private awaitingPong: ((() => void) | undefined)[] = [];
  private cancelTimer: Cancel | undefined;

  constructor(private readonly hooks: ConnectionHooks) {
    this.connect();
  }

  /**
   * False if the link is down. Nothing is queued: it would answer a state that may be gone. `onAnswered` runs once the
   * server has dealt with the message, unless the link is lost first.
   */
  send(message: ClientMessage, onAnswered?: () => void): boolean {
    if (!this.joined) return false;
    this.socket?.send(JSON.stringify(message));
    // Others get no answer when they change nothing, and that silence must not pass for a dead link.
    if (!ALWAYS_ANSWERED.includes(message.type)) return this.send({ type: "ping" }, onAnswered);
    if (message.type === "ping") this.awaitingPong.push(onAnswered);
    this.expectAnswer();
    return true;
  }

  /** Checks or retries at once; for when the page wakes or the network returns. */
  nudge(): void {
    if (this.socket) this.send({ type: "ping" });
    else this.reconnect();
  }

  close(): void {
    this.cancelTimer?.();
    this.joined = false;
    this.attempt++;
    this.awaitingPong = [];
    if (!this.socket) return;
    // A dead socket can take minutes to report its closing, by when another has replaced it.
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private reconnect(): void {
    const attempt = ++this.attempt;
    this.expectAnswer();
    this.hooks.probe((isThere) => {
      if (attempt !== this.attempt) return;
      if (isThere) this.connect();
      else this.retryLater();
    });
  }

  private connect(): void {
    const socket = (this.socket = this.hooks.open());
    socket.onopen = () => socket.send(JSON.stringify(this.hooks.greeting()));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data as string) as ServerMessage);
    socket.onclose = () => this.retryLater();
    this.expectAnswer();
  }

  private receive(message: ServerMessage): void {
    if (message.type === "welcome") {
      this.joined = true;
      this.failures = 0;
    }
    if (!this.joined && message.type === "error") return this.retryLater(message);
    if (this.joined) this.after(QUIET_MS, () => this.send({ type: "ping" }));
    this.hooks.onMessage(message);
    if (message.type === "pong") this.awaitingPong.shift()?.();
  }

  private expectAnswer(): void {
    this.after(ANSWER_MS, () => this.retryLater());
  }

  private retryLater(refusal?: Refusal): void {
    this.close();
    const backoff = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // Hurrying would only keep a limit in force.
    const ceiling = refusal ? REFUSED_RETRY_MS : backoff;
    // The jitter spreads out the crowd that returns after a restart.
    this.after(ceiling * (0.5 + Math.random() / 2), () => this.reconnect());
    this.hooks.onLost(refusal);
  }

  private after(ms: number, callback: () => void): void {
    this.cancelTimer?.();
    this.cancelTimer = this.hooks.timer(ms, callback);
  }
}
