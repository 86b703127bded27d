/** Travels with every widget, so it only fetches the bundle, once for the page, and calls it. */
import type * as bundle from "./bundle";
import { gunzip } from "./hosts/gunzip";
import type { Model } from "./hosts/notebook";

interface Context {
  model: Model;
  el: HTMLElement;
  host: { getModel(reference: string): Promise<Model> };
}

async function load({ model, host }: Context): Promise<typeof bundle> {
  const holder = await host.getModel(model.get("_bundle"));
  const source = await gunzip(holder.get("_code"));
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

export default {
  // Loading must wait until here: anywidget gives up on a module that takes two seconds to start.
  async render(context: Context) {
    if (!context.model.get("_wire_frame")) return; // closed before it was shown
    const loaded = globalThis as unknown as Record<symbol, Promise<typeof bundle> | undefined>;
    const key = Symbol.for(`dirwidgets ${context.model.get("_digest")}`);
    const code = (loaded[key] ?? Promise.reject()).catch(() => load(context));
    loaded[key] = code;
    return (await code).showWidget(context.el, context.model);
  },
};
