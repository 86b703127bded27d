/** The rows of panels, with the cameras that they share. */
import type { Ask } from "../hosts/requests";
import { Watch } from "../maths/same";
import { Cameras } from "../panel/cameras";
import { PanelView, type Surroundings } from "../panel/panel";
import type { Panel } from "../scene";
import { arrange, html } from "./dom";
import { GAP, layOut } from "./layout";
import type { Theme } from "./theme";

/** How long the camera must rest before Python hears where it is. */
const REST_MS = 120;

export class Panels {
  readonly element = html("div", "dw-panels");
  private readonly views = new Map<string, PanelView>();
  private readonly around: Surroundings;
  private readonly windows = new Watch();
  private rows: Panel[][] = [];
  private rest?: number;
  private sharpening?: number;
  private resting = false;

  constructor(ask: Ask, redraw: () => void) {
    this.around = {
      ask,
      redraw,
      cameras: new Cameras(),
      traceOnLinked: ({ key, link }, line) => {
        for (const view of this.views.values()) {
          const linked = view.panel.key === key || (link !== "" && view.panel.link === link);
          if (linked && view.panel.kind === "SpherePanel") view.trace(line);
        }
      },
    };
    this.windows.changed({});
  }

  /** Whether Python has yet to hear where the camera is, or a hasty painting to be done again. */
  get unfinished(): boolean {
    return this.rest !== undefined || this.coarse;
  }

  private get coarse(): boolean {
    return [...this.views.values()].some((view) => view.coarse);
  }

  draw(rows: Panel[][], width: number, theme: Theme, settled: boolean): void {
    if (rows !== this.rows) this.follow(rows);
    const lines = layOut(rows, width).map((row, i) => {
      const line = (this.element.children[i] as HTMLElement) ?? html("div", "dw-row");
      line.style.gap = `${GAP}px`;
      line.classList.toggle(
        "dw-titled",
        row.some(([panel]) => panel.title),
      );
      const elements = row.map(([panel, size]) => {
        const view = this.views.get(panel.key) as PanelView;
        view.draw(size, { theme, settled, resting: this.resting });
        return view.element;
      });
      arrange(line, elements);
      return line;
    });
    arrange(this.element, lines);
    this.report();
    this.resting = false;
    clearTimeout(this.sharpening);
    if (!this.coarse || !settled) return;
    this.sharpening = window.setTimeout(() => {
      this.resting = true;
      this.around.redraw();
    }, 2 * REST_MS);
  }

  /** Puts off sharpening, because a new frame is on its way. */
  hurry(): void {
    clearTimeout(this.sharpening);
  }

  close(): void {
    clearTimeout(this.rest);
    clearTimeout(this.sharpening);
    this.follow([]);
  }

  private follow(rows: Panel[][]): void {
    const panels = rows.flat();
    this.rows = rows;
    this.around.cameras.follow(panels);
    for (const [key, view] of this.views) {
      if (panels.some((panel) => panel.key === key)) continue;
      view.close();
      this.views.delete(key);
    }
    for (const panel of panels) {
      const view = this.views.get(panel.key) ?? new PanelView(panel, this.around);
      view.panel = panel;
      this.views.set(panel.key, view);
    }
  }

  private report(): void {
    const seen = [...this.views].map(([key, view]) => [key, view.window()]);
    const windows = Object.fromEntries(seen.filter(([, window]) => window));
    if (!this.windows.changed(windows)) return;
    clearTimeout(this.rest);
    this.rest = window.setTimeout(() => {
      this.rest = undefined;
      this.around.ask({ kind: "windows", windows });
      this.around.redraw();
    }, REST_MS);
  }
}
