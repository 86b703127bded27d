/** What the user asks of Python, and the rule that only the latest wish is worked on. */
import type { Window } from "../scene";

export type Request =
  | { kind: "set"; trait: string; value: unknown }
  | { kind: "drag"; name: string; index: number; position: number[] }
  | { kind: "pick"; name: string; index: number }
  | { kind: "click"; panel: string; position: number[] }
  | { kind: "lasso"; panel: string; loop: number[][] }
  | { kind: "press"; action: string }
  | { kind: "windows"; windows: Record<string, Window> }
  | { kind: "refine" }
  | { kind: "picture" };

export type Ask = (request: Request) => void;

export interface Message {
  ticket: string;
  requests: Request[];
}

/** A later request on the same subject makes an earlier one pointless. */
function subject(request: Request): string {
  if (request.kind === "set") return `set ${request.trait}`;
  if (request.kind === "drag") return `drag ${request.name} ${request.index}`;
  return request.kind === "press" ? `press ${request.action}` : request.kind;
}

/** Keeps one message under way at most. What is asked meanwhile waits, and the latest wins. */
export class Outbox {
  private readonly waiting = new Map<string, Request>();
  // Several views, in several windows, can share one model and see each other's replies.
  private readonly sender = Math.random().toString(36).slice(2);
  private sent = 0;
  private ticket: string | null = null;

  constructor(private readonly send: (message: Message) => void) {}

  get busy(): boolean {
    return this.ticket !== null;
  }

  post(request: Request): void {
    this.waiting.delete(subject(request));
    this.waiting.set(subject(request), request);
    if (!this.busy) this.flush();
  }

  answered(ticket: string | null): void {
    if (ticket === this.ticket) this.flush();
  }

  /** Stop waiting for a reply, which a dropped connection may have lost. */
  retry(): void {
    if (this.waiting.size > 0) this.flush();
  }

  private flush(): void {
    const requests = [...this.waiting.values()];
    this.waiting.clear();
    this.ticket = requests.length > 0 ? `${this.sender} ${++this.sent}` : null;
    if (this.ticket) this.send({ ticket: this.ticket, requests });
  }
}
