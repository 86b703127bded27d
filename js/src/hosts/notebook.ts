/** Joins a picture to a widget's model. Nothing else knows about Jupyter. */
import { hasWebGL } from "../paint/renderer";
import { Picture } from "../ui/picture";
import { decode } from "../wire";
import { Outbox, type Request } from "./requests";

/** The part of anywidget's model that is used here. */
export interface Model {
  get<Value>(name: string): Value;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
  send(content: unknown): void;
}

/** What a frame holds besides its scene. */
type Frame = { number: number; moved: boolean } | null;

interface Reply {
  ticket: string | null;
  error: string;
  /** The number of the frame that was on screen when Python replied. */
  frame: number;
}

const PAUSE_MS = 150;
const PATIENCE_MS = 5000;
const STALLED = "Waiting for Python. If the kernel was restarted, run the cell again.";
const EVENTS = ["change:_wire_frame", "change:_wire_reply", "change:_wire_picture"];

class Connection {
  private readonly picture: Picture;
  private readonly outbox: Outbox;
  private frame = 0;
  private draft = false;
  private pictured = 0;
  private stalled = false;
  private pause?: number;
  private patience?: number;
  private due = false;

  constructor(
    parent: HTMLElement,
    private readonly model: Model,
  ) {
    this.outbox = new Outbox((message) => {
      clearTimeout(this.patience);
      this.stalled = false;
      this.patience = window.setTimeout(() => this.stall(), PATIENCE_MS);
      try {
        model.send(message);
      } catch {
        this.stall(); // JupyterLab throws when the kernel has gone
      }
    });
    this.picture = new Picture(parent, (request) => this.ask(request));
    for (const event of EVENTS) model.on(event, this.changed);
    this.update();
    // After a reload the cameras start afresh, while Python still draws for the old ones.
    if (model.get<Frame>("_wire_frame")?.moved) this.ask({ kind: "windows", windows: {} });
  }

  close(): void {
    for (const event of EVENTS) this.model.off(event, this.changed);
    clearTimeout(this.pause);
    clearTimeout(this.patience);
    this.picture.close();
  }

  /** Some hosts announce a message's keys one by one, so read them only when all have arrived. */
  private readonly changed = (): void => {
    if (this.due) return;
    this.due = true;
    queueMicrotask(() => {
      this.due = false;
      this.update();
    });
  };

  private ask(request: Request): void {
    clearTimeout(this.pause);
    this.picture.setState("busy");
    this.outbox.post(request);
    if (this.stalled) this.outbox.retry();
  }

  private stall(): void {
    this.stalled = true;
    this.picture.setMessage(STALLED, "plain");
  }

  private update(): void {
    const { model, outbox, picture } = this;
    const frame = model.get<Frame>("_wire_frame");
    if (!frame) return; // the widget is closing
    const reply = model.get<Reply | null>("_wire_reply");
    if (reply) outbox.answered(reply.ticket);
    if (frame.number !== this.frame) {
      const scene = decode(frame, (slot) => model.get(slot));
      [this.frame, this.draft] = [frame.number, scene.draft];
      picture.show(scene);
    }
    const png = model.get<DataView<ArrayBuffer> | null>("_wire_picture");
    if (!hasWebGL() && png?.byteLength) picture.showStill(png);
    const error = reply?.frame === frame.number ? reply.error : "";
    picture.setMessage(error, "error");
    if (outbox.busy) return;
    clearTimeout(this.patience);
    clearTimeout(this.pause);
    const next = error ? null : this.unfinished();
    picture.setState(next ? "draft" : "idle");
    if (next) this.pause = window.setTimeout(() => this.finish(next), PAUSE_MS);
  }

  /** What is left to ask for once the user pauses. */
  private unfinished(): "refine" | "picture" | null {
    if (this.draft) return "refine";
    return !hasWebGL() && this.pictured !== this.frame ? "picture" : null;
  }

  private finish(kind: "refine" | "picture"): void {
    if (kind === "picture") this.pictured = this.frame;
    this.ask({ kind });
  }
}

/** Shows the widget in `parent`, and returns the function that removes it. */
export function showWidget(parent: HTMLElement, model: Model): () => void {
  const connection = new Connection(parent, model);
  return () => connection.close();
}
