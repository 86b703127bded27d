/** Plays a page that dirwidgets/widgets/page.py saved: its slider chooses among stored frames. */
import { least } from "d3-array";
import { hasWebGL } from "../paint/renderer";
import type { Scene, Slider } from "../scene";
import { Picture } from "../ui/picture";
import { decode } from "../wire";
import { gunzip } from "./gunzip";

interface Saved {
  frames: { scene: unknown; slots: Record<string, string> }[];
  buffers: Record<string, string>;
  picture: string;
}

function bytes(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** Undoes `_compressed` in page.py. */
async function unpack(base64: string): Promise<Uint32Array> {
  const stored = new Uint8Array(await gunzip(bytes(base64)));
  const [stride, planes] = [stored[0], stored.subarray(1)];
  const words = new Uint32Array(planes.length / 4);
  const parts = new Uint8Array(words.buffer);
  for (let i = 0; i < parts.length; i++) parts[i] = planes[(i & 3) * words.length + (i >> 2)];
  for (let i = stride; i < words.length; i++) words[i] += words[i - stride];
  return words;
}

function sliderOf(scene: Scene): Slider | undefined {
  return scene.controls.find((control) => control.kind === "Slider");
}

function distance(slider: Slider | undefined, value: number): number {
  if (!slider) return 0;
  return Math.abs(slider.log ? Math.log(slider.value / value) : slider.value - value);
}

export async function showPage(parent: HTMLElement, saved: Saved): Promise<void> {
  const buffers: Record<string, Uint32Array> = {};
  for (const [key, text] of Object.entries(saved.buffers)) buffers[key] = await unpack(text);
  const scenes = saved.frames.map(({ scene, slots }) => decode(scene, (at) => buffers[slots[at]]));
  const picture = new Picture(parent, (request) => {
    if (request.kind !== "set") return;
    const value = request.value as number;
    picture.show(least(scenes, (scene) => distance(sliderOf(scene), value)) ?? scenes[0]);
  });
  if (hasWebGL()) {
    picture.show(scenes[0]);
  } else {
    picture.show({ ...scenes[0], controls: [] });
    picture.showStill(bytes(saved.picture));
  }
  picture.setState("idle");
}
