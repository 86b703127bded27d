import { same } from "../maths/same";
import type { Stage } from "../stages/stage";
import type { Theme } from "../ui/theme";

interface Resource {
  dispose(): void;
}

/** Keeps textures and meshes from one drawing to the next, and frees those that go unused. */
export class Store {
  private kept: { inputs: unknown; resource: Resource; used: boolean }[] = [];

  keep<Kept extends Resource>(inputs: unknown, make: () => Kept): Kept {
    let entry = this.kept.find((item) => same(item.inputs, inputs));
    if (!entry) {
      entry = { inputs, resource: make(), used: true };
      this.kept.push(entry);
    }
    Object.assign(entry, { inputs, used: true });
    return entry.resource as Kept;
  }

  /** Frees whatever was not asked for since the last sweep. */
  sweep(): void {
    for (const { resource, used } of this.kept) if (!used) resource.dispose();
    this.kept = this.kept.filter(({ used }) => used).map((entry) => ({ ...entry, used: false }));
  }
}

/** All that a layer needs to draw itself. The context's units are CSS pixels. */
export interface Brush {
  context: CanvasRenderingContext2D;
  stage: Stage;
  theme: Theme;
  store: Store;
  /** Device pixels for each CSS pixel. */
  ratio: number;
  /** Whether a field's colours lie beneath, from which lines need a halo to stand out. */
  halo: boolean;
}
