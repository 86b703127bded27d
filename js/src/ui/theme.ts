/** Light or dark, and the colours that go with each. */
import { clamp } from "../maths/vector";
import type { Colour, ColourScale, Scene } from "../scene";

export interface Theme {
  dark: boolean;
  colours: Record<Colour, string>;
}

/** Red, green and blue, from 0 to 1, of a colour such as #2468c8. */
export function channels(hex: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
}

/** Red, green and blue, from 0 to 1, at a place from 0 to 1 on a scale. */
export function scaleColour({ colormap: { data } }: ColourScale, place: number, theme: Theme) {
  const at = 4 * (Math.floor(clamp(256 * place, 0, 255)) + (theme.dark ? 256 : 0));
  return [data[at] / 255, data[at + 1] / 255, data[at + 2] / 255];
}

export function lightness([red, green, blue]: number[]): number {
  return 0.3 * red + 0.6 * green + 0.1 * blue;
}

/** Hosts announce their themes in different ways, but all of them paint a background. */
export function onDarkPage(element: Element): boolean {
  for (let at: Element | undefined = element; at; ) {
    const colour = getComputedStyle(at).backgroundColor;
    const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [0, 0, 0, 0];
    const white = colour.startsWith("rgb") ? 255 : 1;
    const shade = colour.startsWith("ok") ? red : lightness([red, green, blue]) / white;
    if (alpha > 0.5) return shade < 0.5;
    at = at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  }
  return false;
}

export function themeOf({ palette }: Scene, dark: boolean): Theme {
  const colours = Object.entries(palette).map(([role, pair]) => [role, pair[Number(dark)]]);
  return { dark, colours: Object.fromEntries(colours) };
}

/** Calls `changed` whenever the page may have changed its theme, until the signal aborts. */
export function watchTheme(changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  const attributeFilter = ["class", "theme", "data-theme", "data-jp-theme-name"];
  for (const node of [document.documentElement, document.body]) {
    observer.observe(node, { attributeFilter });
  }
  signal.addEventListener("abort", () => observer.disconnect());
  // JupyterLab names its new theme before the style sheet that paints it has arrived.
  document.addEventListener("load", changed, { capture: true, signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
}
