/** A whole scene on the page. It reports what the user asks for, and never knows who answers. */
import type { Ask } from "../hosts/requests";
import { Watch } from "../maths/same";
import { hasWebGL } from "../paint/renderer";
import type { Scene } from "../scene";
import { Controls } from "./controls";
import controlStyles from "./controls.css";
import { html, setAttributes, setPixels, setText } from "./dom";
import { colourBar, keyOf, legendEntry } from "./key";
import keyStyles from "./key.css";
import { frameOf, GAP, NARROW, SIDEBAR, suitsSidebar } from "./layout";
import { Panels } from "./panels";
import panelStyles from "./panels.css";
import pictureStyles from "./picture.css";
import { schedule } from "./schedule";
import { onDarkPage, type Theme, themeOf, watchTheme } from "./theme";

/** "busy" awaits an answer; "draft" will ask for a finer picture once the user pauses. */
type State = "idle" | "busy" | "draft";

const NO_WEBGL =
  "This is a still picture, because WebGL is switched off or missing in this browser. " +
  "Turn on hardware acceleration to rotate, zoom and hover.";

export class Picture {
  private readonly root = html("div", "dw");
  /** As wide as the host allows. */
  private readonly holder = html("div", "dw-holder", this.root);
  private readonly title = html("div", "dw-title");
  private readonly subtitle = html("div", "dw-subtitle");
  private readonly bars = html("div", "dw-bars");
  private readonly legend = html("div", "dw-legend");
  private readonly notes = html("div", "dw-notes");
  private readonly message = html("div", "dw-message");
  private readonly still = html("img", "dw-still");
  private readonly panels: Panels;
  private readonly controls: Controls;
  private readonly closing = new AbortController();
  private readonly watches = {
    theme: new Watch(),
    bars: new Watch(),
    legend: new Watch(),
    notes: new Watch(),
    still: new Watch(),
  };
  private scene?: Scene;
  private sidebar?: boolean;
  private state: State = "idle";
  private width = 0;
  private dark = false;
  private frames = 0;
  private drawn?: Scene;

  constructor(parent: HTMLElement, ask: Ask) {
    const { root } = this;
    this.panels = new Panels(ask, this.redraw);
    this.controls = new Controls(ask, this.redraw);
    const live = [this.panels.element, html("div", "dw-key", this.bars, this.legend)];
    const body = hasWebGL()
      ? [html("div", "dw-header", this.title, this.subtitle), ...live]
      : [this.still, html("div", "dw-note", NO_WEBGL)];
    const styles = html("style", "", pictureStyles, panelStyles, keyStyles, controlStyles);
    root.append(styles, ...body, this.controls.element);
    root.append(...(hasWebGL() ? [this.notes] : []), this.message);
    setAttributes(this.message, { role: "status" });
    setPixels(root, { "--dw-gap": GAP, "--dw-sidebar": SIDEBAR });
    parent.classList.add("dw-host");
    parent.append(this.holder);

    const survey = () => {
      const [width, dark] = [this.holder.clientWidth, onDarkPage(parent)];
      if (width === 0 || (width === this.width && dark === this.dark)) return;
      [this.width, this.dark] = [width, dark];
      this.redraw();
    };
    const observer = new ResizeObserver(survey);
    observer.observe(this.holder);
    this.closing.signal.addEventListener("abort", () => observer.disconnect());
    watchTheme(survey, this.closing.signal);
  }

  show(scene: Scene): void {
    this.scene = { ...scene, rows: scene.rows.filter((row) => row.length > 0) };
    // Settled once, so that no control moves away from the hand that has just used it.
    this.sidebar ??= hasWebGL() && suitsSidebar(this.scene);
    this.redraw();
  }

  /** Shows an image in place of the panels, where they cannot be drawn. */
  showStill(image: BufferSource): void {
    if (!this.watches.still.changed(new Uint8Array("buffer" in image ? image.buffer : image)))
      return;
    URL.revokeObjectURL(this.still.src);
    this.still.src = URL.createObjectURL(new Blob([image]));
    this.still.alt = this.scene?.title ?? "";
  }

  setState(state: State): void {
    this.state = state;
    if (state === "busy") this.panels.hurry();
    else this.redraw();
    if (state !== "idle") this.root.dataset.state = state;
  }

  setMessage(text: string, tone: "plain" | "error"): void {
    setText(this.message, text);
    this.message.dataset.tone = tone;
  }

  close(): void {
    this.closing.abort();
    URL.revokeObjectURL(this.still.src);
    this.panels.close();
    this.holder.remove();
  }

  private readonly redraw = (): void => {
    if (this.state === "idle") this.root.dataset.state = "drawing";
    schedule(this.drawNow);
  };

  private readonly drawNow = (): void => {
    if (this.scene && this.width > 0 && !this.closing.signal.aborted) this.draw(this.scene);
  };

  private draw(scene: Scene): void {
    const { root } = this;
    const frame = frameOf(scene.rows, this.width, !!this.sidebar);
    const theme = themeOf(scene, this.dark);
    const settled = this.state !== "busy";
    if (this.watches.theme.changed(theme)) {
      root.classList.toggle("dw-dark", theme.dark);
      for (const [role, colour] of Object.entries(theme.colours)) {
        root.style.setProperty(`--dw-${role}`, colour);
      }
    }
    root.style.maxWidth = `${frame.widest}px`;
    root.classList.toggle("dw-sidebar", frame.sidebar);
    root.classList.toggle("dw-narrow", frame.controls < NARROW);
    setText(this.title, scene.title);
    setText(this.subtitle, scene.subtitle);
    if (hasWebGL()) this.panels.draw(scene.rows, frame.panels, theme, settled);
    this.drawKey(scene, theme);
    this.controls.update(scene.controls, settled, frame.controls);
    this.drawNotes(scene);
    // Tests and scripts wait on these: how many scenes were drawn, and whether more is to come.
    if (scene !== this.drawn) root.dataset.frames = `${++this.frames}`;
    this.drawn = scene;
    root.dataset.state = this.state === "idle" && this.panels.unfinished ? "drawing" : this.state;
  }

  private drawKey(scene: Scene, theme: Theme): void {
    const { bars, entries } = keyOf(scene.rows.flat().flatMap((panel) => panel.layers));
    if (this.watches.bars.changed(bars, theme)) {
      this.bars.replaceChildren(...bars.map((bar) => colourBar(bar, theme)));
    }
    if (this.watches.legend.changed(entries)) {
      this.legend.replaceChildren(...entries.map(legendEntry));
    }
  }

  private drawNotes({ notes }: Scene): void {
    if (!this.watches.notes.changed(notes)) return;
    this.notes.replaceChildren(
      ...notes.map(({ text, tone }) => {
        const note = html("div", "dw-note", text);
        note.dataset.tone = tone;
        return note;
      }),
    );
  }
}
