/** Text over the layers, in a colour that reads against the field beneath it. */
import { placing } from "../maths/numbers";
import { Watch } from "../maths/same";
import { rows } from "../maths/vector";
import { fieldValue } from "../paint/grid";
import { type Field, isField, type Labels, type Layer } from "../scene";
import type { Pixel, Stage } from "../stages/stage";
import { svg } from "../ui/dom";
import { lightness, scaleColour, type Theme } from "../ui/theme";

function labelElements(stage: Stage, layer: Labels): SVGElement[] {
  const { width, height } = stage.box;
  return rows(layer.positions).flatMap((position, i) => {
    const at = stage.project(position);
    if (!at || !(at[0] >= -1 && at[0] <= width + 1 && at[1] >= -1 && at[1] <= height + 1))
      return [];
    const place = { x: at[0] + layer.offset[0], y: at[1] - layer.offset[1] };
    const halo = layer.colour === "paper" ? "" : "dw-halo";
    const label = svg("text", { ...place, class: `${halo} dw-${layer.anchor}` }, layer.texts[i]);
    label.style.setProperty("--dw-text", `var(--dw-${layer.colour})`);
    return [label];
  });
}

/** Whether the field at a pixel is so unlike the page that the page's ink would be lost on it. */
function unlikePage(stage: Stage, field: Field | undefined, at: Pixel, theme: Theme): boolean {
  const position = stage.unproject(at);
  if (!field?.scale || !position) return false;
  const place = placing(field.scale)(fieldValue(field, position));
  if (Number.isNaN(place)) return false;
  const shade = lightness(scaleColour(field.scale, place, theme));
  return theme.dark ? shade > 0.55 : shade < 0.55;
}

export class Lettering {
  readonly element = svg("g");
  private readonly watch = new Watch();

  draw(layers: Layer[], stage: Stage, theme: Theme): void {
    const labels = layers.filter((layer) => layer.kind === "Labels");
    if (this.watch.changed(stage.geometry, labels)) {
      const own = labels.flatMap((layer) => labelElements(stage, layer));
      this.element.replaceChildren(...(stage.captions?.() ?? []), ...own);
    }
    const field = layers.filter(isField).findLast(({ scale }) => scale);
    for (const label of this.element.querySelectorAll(".dw-halo")) {
      const at = ["x", "y"].map((name) => Number(label.getAttribute(name)));
      label.classList.toggle("dw-reversed", unlikePage(stage, field, at, theme));
    }
  }
}
