/** The controls under a picture. Each is updated in place, so that it keeps focus and drags. */
import type { Ask } from "../hosts/requests";
import { splitRuns } from "../maths/runs";
import { same, Watch } from "../maths/same";
import { clamp } from "../maths/vector";
import type { Button, Choice, Control, Gauge, MatrixEditor, Toggle } from "../scene";
import { arrange, html, setAttributes } from "./dom";
import { sliderView } from "./slider";

export interface ControlView<Kind extends Control = Control> {
  element: HTMLElement;
  /** Until Python has `settled`, a control goes on showing what the user chose. */
  update(control: Kind, settled: boolean, width: number): void;
}

function button(text: string, action: () => void): HTMLButtonElement {
  const element = html("button", "", text);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

function buttonView({ action }: Button, ask: Ask): ControlView<Button> {
  const element = button("", () => ask({ kind: "press", action }));
  element.className = "dw-button";
  return { element, update: ({ label }) => element.replaceChildren(label) };
}

function toggleView({ trait, label }: Toggle, ask: Ask): ControlView<Toggle> {
  const input = html("input");
  setAttributes(input, { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => ask({ kind: "set", trait, value: input.checked }));
  return {
    element: html("label", "dw-toggle", input, label),
    update({ value }, settled) {
      if (settled) input.checked = value;
    },
  };
}

function choiceView({ trait, label, options }: Choice, ask: Ask): ControlView<Choice> {
  const choose = (index: number) => {
    mark(index);
    ask({ kind: "set", trait, value: options[index][0] });
  };
  const few = options.length <= 4 && options.map(([, text]) => text).join("").length <= 30;
  const menu = html("select", "", ...options.map(([, text]) => html("option", "", text)));
  const buttons = few ? options.map(([, text], i) => button(text, () => choose(i))) : [];
  const mark = (index: number) => {
    menu.selectedIndex = index;
    for (const [i, item] of buttons.entries()) item.ariaPressed = `${i === index}`;
  };
  menu.addEventListener("change", () => choose(menu.selectedIndex));
  const chooser = few ? html("div", "dw-segments", ...buttons) : menu;
  setAttributes(chooser, { "aria-label": label, ...(few && { role: "group" }) });
  return {
    element: html("div", "dw-choice", html("span", "dw-label", label), chooser),
    update({ value }, settled) {
      if (settled) mark(options.findIndex(([option]) => same(option, value)));
    },
  };
}

function matrixView(first: MatrixEditor, ask: Ask): ControlView<MatrixEditor> {
  let matrix = first.value;
  // Short enough for its box. The entries that are not edited keep all their digits.
  const brief = (entry: number) => {
    const digits = matrix.length > 3 ? 3 : 4;
    const texts = [`${Number(entry.toPrecision(digits))}`, entry.toExponential(digits - 2)];
    return texts[0].length > digits + 4 ? texts[1].replace("e+", "e") : texts[0];
  };
  const cell = (i: number, j: number) => {
    const input = html("input");
    setAttributes(input, {
      "aria-label": `${first.label} ${i + 1}, ${j + 1}`,
      spellcheck: "false",
    });
    input.addEventListener("input", () => input.classList.add("dw-edited"));
    input.addEventListener("blur", () => input.classList.remove("dw-edited"));
    input.addEventListener("change", () => {
      const entry = Number(input.value.replace("−", "-").trim() || "none");
      input.classList.remove("dw-edited");
      if (Number.isFinite(entry)) {
        matrix = matrix.map((entries) => [...entries]);
        matrix[i][j] = matrix[j][i] = entry;
        ask({ kind: "set", trait: first.trait, value: matrix });
      } else {
        input.value = brief(matrix[i][j]);
      }
    });
    return input;
  };
  const inputs = matrix.flatMap((entries, i) => entries.map((_, j) => cell(i, j)));
  const grid = html("div", "dw-matrix", ...inputs);
  grid.style.setProperty("--columns", `${matrix.length}`);
  return {
    element: html("div", "dw-choice", html("span", "dw-label", first.label), grid),
    update({ value }, settled) {
      if (settled) matrix = value;
      for (const [k, entry] of value.flat().entries()) {
        if (!inputs[k].classList.contains("dw-edited")) inputs[k].value = brief(entry);
      }
    },
  };
}

function gaugeView({ label }: Gauge): ControlView<Gauge> {
  const [fill, output] = [html("i"), html("output")];
  const meter = html("div", "dw-meter", fill);
  const element = html("div", "dw-gauge", html("span", "dw-label", label), meter, output);
  return {
    element,
    update({ fraction, text, tone }) {
      fill.style.width = `${100 * clamp(fraction, 0, 1)}%`;
      output.textContent = text;
      element.dataset.tone = tone;
    },
  };
}

function createView(control: Control, ask: Ask, redraw: () => void): ControlView {
  if (control.kind === "Slider") return sliderView(control, ask, redraw);
  if (control.kind === "Toggle") return toggleView(control, ask);
  if (control.kind === "Choice") return choiceView(control, ask);
  if (control.kind === "MatrixEditor") return matrixView(control, ask);
  return control.kind === "Button" ? buttonView(control, ask) : gaugeView(control);
}

/** Controls with the same identity are one control in different states. */
function identity(control: Control): string {
  if (control.kind === "Slider") return `Slider ${control.trait}`;
  if (control.kind === "Button") return `Button ${control.action}`;
  const trait = "trait" in control && control.trait;
  const options = control.kind === "Choice" && control.options;
  const size = control.kind === "MatrixEditor" && control.value.length;
  return JSON.stringify([control.kind, control.label, trait, options, size]);
}

export class Controls {
  private readonly sliders = html("div", "dw-sliders");
  private readonly others = html("div", "dw-others");
  readonly element = html("div", "dw-controls", this.sliders, this.others);
  private readonly watch = new Watch();
  private views = new Map<string, ControlView>();

  constructor(
    private readonly ask: Ask,
    private readonly redraw: () => void,
  ) {
    // Keys typed in a control are its own, except those that run the cell or leave the widget.
    this.element.addEventListener("keydown", (event) => {
      const runs = event.key === "Enter" && event.shiftKey;
      if (!(runs || event.ctrlKey || event.metaKey || event.key === "Escape")) {
        event.stopPropagation();
      }
    });
  }

  update(controls: Control[], settled: boolean, width: number): void {
    const views = controls.map(
      (control) => this.views.get(identity(control)) ?? createView(control, this.ask, this.redraw),
    );
    if (this.watch.changed(controls.map(identity))) {
      this.views = new Map(controls.map((control, i) => [identity(control), views[i]]));
      const runs = splitRuns(controls.keys(), (i) => controls[i].kind);
      const long = (run: number[]) => ["Slider", "Gauge"].includes(controls[run[0]].kind);
      const elements = (run: number[]) => run.map((i) => views[i].element);
      // A run of switches or of buttons wraps as one.
      const groups = runs
        .filter((run) => !long(run))
        .map((run, i) => {
          const group = this.others.children[i] ?? html("div", "dw-group");
          arrange(group, elements(run));
          return group;
        });
      arrange(this.sliders, runs.filter(long).flatMap(elements));
      arrange(this.others, groups);
      this.element.hidden = controls.length === 0;
    }
    for (const [i, view] of views.entries()) view.update(controls[i], settled, width);
  }
}
