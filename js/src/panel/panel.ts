/** One panel on the page: its axes, sheets, labels and knobs, and the gestures made on it. */
import { range } from "d3-array";
import type { Ask } from "../hosts/requests";
import { Watch } from "../maths/same";
import { combine, dot, facing, unit, type Vector } from "../maths/vector";
import { pathText } from "../paint/paths";
import type { Panel, Window } from "../scene";
import { SphereStage } from "../stages/sphere";
import type { Pixel, Size, Stage } from "../stages/stage";
import { html, setAttributes, setPixels, svg } from "../ui/dom";

import type { Cameras } from "./cameras";
import { listen, type Target } from "./gestures";
import { Knobs } from "./handles";
import { Lettering } from "./labels";
import { pick } from "./picking";
import { hoverAt } from "./readings";
import { type Conditions, Sheets } from "./sheets";
import { Toolbar } from "./toolbar";
import { Tooltip } from "./tooltip";

/** What a panel needs from the picture around it. */
export interface Surroundings {
  ask: Ask;
  cameras: Cameras;
  redraw(): void;
  /** Traces a line on this panel and on those linked to it. */
  traceOnLinked(panel: Panel, line: Vector[]): void;
}

/** The circle of all directions at the same angle from the axis as `through`. */
function parallel(axis: Vector, through: Vector): Vector[] {
  const [right, up] = facing(axis);
  const height = dot(axis, through);
  const radius = Math.hypot(dot(right, through), dot(up, through));
  return range(181).map((i) => {
    const turn = (Math.PI * i) / 90;
    return combine(height, axis, radius, combine(Math.cos(turn), right, Math.sin(turn), up));
  });
}

export class PanelView implements Target {
  readonly element = html("div", "dw-panel");
  private readonly title = html("div", "dw-panel-title");
  private readonly surface = html("div", "dw-stage");
  private readonly backdrop = svg("g");
  private readonly labels = new Lettering();
  private readonly spots = svg("g");
  private readonly traced = svg("path", { class: "dw-traced" });
  private readonly loop = svg("path", { class: "dw-loop" });
  private readonly overlay = svg("g");
  private readonly sheets = new Sheets();
  private readonly tooltip = new Tooltip();
  private readonly toolbar = new Toolbar(this);
  private readonly knobs: Knobs;
  private readonly watch = new Watch();
  private size: Size = { width: 1, height: 1 };
  private held: Stage | null = null;
  private pointer: Pixel | null = null;

  constructor(
    public panel: Panel,
    private readonly around: Surroundings,
  ) {
    this.knobs = new Knobs({
      ask: around.ask,
      stage: () => this.stage(),
      pixelOf: (event) => this.pixelOf(event),
      hold: (held) => {
        this.held = held ? this.stage() : null;
        this.hover(null);
        around.redraw();
      },
    });
    this.overlay.append(
      this.traced,
      this.labels.element,
      this.spots,
      this.loop,
      this.knobs.element,
    );
    setAttributes(this.surface, { tabindex: 0, role: "application" });
    this.surface.append(
      svg("svg", {}, this.backdrop),
      this.sheets.element,
      svg("svg", {}, this.overlay),
      this.toolbar.element,
      this.tooltip.element,
    );
    this.element.append(this.title, this.surface);
    this.element.dataset.key = panel.key;
    listen(this.surface, this);
  }

  get coarse(): boolean {
    return this.sheets.coarse;
  }

  draw(size: Size, conditions: Conditions): void {
    this.size = size;
    const { panel } = this;
    const stage = this.stage();
    if (this.watch.changed(stage.geometry, size, panel.title, panel.lasso)) this.frame(stage);
    this.sheets.draw(panel.layers, stage, conditions);
    this.labels.draw(panel.layers, stage, conditions.theme);
    this.knobs.update(panel.layers, conditions.settled);
    if (this.pointer) this.hover(this.pointer);
  }

  /** The part in sight, if Python should know: the user has moved, or a globe opens zoomed in. */
  window(): Window | null {
    const stage = this.stage();
    const moved = stage.movable && this.around.cameras.moved(this.panel);
    return moved || (stage instanceof SphereStage && stage.closeUp) ? stage.window() : null;
  }

  trace(line: Vector[]): void {
    setAttributes(this.traced, { d: line.length > 0 ? pathText(this.stage().trace(line)) : "" });
  }

  close(): void {
    this.sheets.close();
    this.element.remove();
  }

  pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    // A slide show may have scaled the page.
    const { left, top, width } = this.sheets.element.getBoundingClientRect();
    const scale = this.sheets.element.offsetWidth / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  movable(): boolean {
    return this.stage().movable;
  }

  lassoing(event: PointerEvent): boolean {
    return this.panel.lasso && (event.shiftKey || this.toolbar.lassoing || !this.movable());
  }

  drag(dx: number, dy: number): void {
    if (this.movable()) this.move(this.stage().dragged(dx, dy));
  }

  zoom(factor: number, at?: Pixel): void {
    const stage = this.stage();
    const middle = [stage.box.width / 2, stage.box.height / 2];
    if (stage.movable) this.move(stage.zoomed(factor, at ?? middle));
  }

  reset(): void {
    this.move(null);
  }

  hover(pixel: Pixel | null): void {
    const { panel } = this;
    const stage = this.stage();
    const at = pixel && this.covers(pixel) ? pixel : null;
    this.pointer = at;
    const { readings, spots } = at ? hoverAt(stage, panel, at) : { readings: [], spots: [] };
    if (at) this.tooltip.show(readings, [at[0] + stage.box.left, at[1] + stage.box.top], this.size);
    else this.tooltip.hide();
    this.spots.replaceChildren(
      ...spots.map(({ pixel: [cx, cy], colour }) => {
        const spot = svg("circle", { cx, cy, r: 4, class: "dw-spot" });
        spot.style.stroke = `var(--dw-${colour})`;
        return spot;
      }),
    );
    const aiming = this.toolbar.lassoing || (!stage.movable && (panel.lasso || panel.clickable));
    const picking = at && pick(stage, panel.layers, at);
    this.surface.style.cursor = picking ? "pointer" : aiming && at ? "crosshair" : "";
    if (panel.kind === "SpherePanel" && panel.parallel_axis) {
      const position = at && stage.unproject(at);
      const axis = unit([...panel.parallel_axis.data]);
      this.around.traceOnLinked(panel, position ? parallel(axis, position) : []);
    }
  }

  click(at: Pixel): void {
    if (!this.covers(at)) return;
    const { panel } = this;
    const picked = pick(this.stage(), panel.layers, at);
    const position = panel.clickable && this.stage().unproject(at);
    if (picked) this.around.ask({ kind: "pick", ...picked });
    else if (position) this.around.ask({ kind: "click", panel: panel.key, position });
  }

  lasso(pixels: Pixel[], finished: boolean): void {
    setAttributes(this.loop, { d: finished ? "" : `${pathText([pixels])}Z` });
    if (!finished) return;
    const stage = this.stage();
    const loop = pixels.map((at) => stage.unproject(at, [])).filter((position) => !!position);
    this.toolbar.lassoing = false;
    if (loop.length > 2) this.around.ask({ kind: "lasso", panel: this.panel.key, loop });
  }

  /** Sizes the elements, and draws what lies around the layers. */
  private frame(stage: Stage): void {
    const { panel, surface, size } = this;
    this.title.textContent = panel.title;
    surface.ariaLabel = panel.title || "Picture";
    surface.dataset.kind = panel.kind === "SpherePanel" ? panel.projection : panel.kind;
    surface.classList.toggle("dw-movable", stage.movable);
    surface.classList.toggle("dw-close-up", stage instanceof SphereStage && stage.closeUp);
    setPixels(this.element, { width: size.width });
    setPixels(surface, size);
    setPixels(this.sheets.element, stage.box);
    setPixels(this.toolbar.element, {
      top: stage.box.top + 6,
      right: size.width - stage.box.left - stage.box.width + 6,
    });
    const transform = `translate(${stage.box.left},${stage.box.top})`;
    for (const group of [this.backdrop, this.overlay]) setAttributes(group, { transform });
    this.backdrop.replaceChildren(...stage.backdrop());
    this.toolbar.offer(stage.movable, panel.lasso);
  }

  private stage(): Stage {
    return this.held ?? this.around.cameras.stage(this.panel, this.size);
  }

  private covers([x, y]: Pixel): boolean {
    const { width, height } = this.stage().box;
    return x >= 0 && x <= width && y >= 0 && y <= height;
  }

  private move(pose: object | null): void {
    this.around.cameras.move(this.panel, pose);
    this.around.redraw();
  }
}
