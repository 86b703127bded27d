/**
 * The page's one WebGL renderer. Browsers allow only a few contexts, so each drawing is made here
 * and copied to a 2-D canvas, where it also outlives the loss of the context.
 */
import { Camera, type Object3D, WebGLRenderer } from "three";

const camera = new Camera(); // the shaders place their own vertices
let renderer: WebGLRenderer | null | undefined;

function create(): WebGLRenderer | null {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { antialias: false, depth: false, alpha: true });
  return context && new WebGLRenderer({ canvas, context });
}

function current(): WebGLRenderer | null {
  if (renderer === undefined) renderer = create();
  if (renderer?.getContext().isContextLost()) {
    const fresh = create();
    if (!fresh) return null;
    renderer.dispose();
    renderer = fresh;
  }
  return renderer;
}

export function hasWebGL(): boolean {
  if (renderer === undefined) current();
  return renderer !== null;
}

/** Draws over the whole of a 2-D canvas, with `samples` pixels a side for each of its own. */
export function stamp(context: CanvasRenderingContext2D, object: Object3D, samples = 1): void {
  const gl = current();
  if (!gl) return;
  const { width, height } = context.canvas;
  const source = gl.domElement;
  if (source.width !== samples * width || source.height !== samples * height) {
    gl.setSize(samples * width, samples * height, false);
  }
  object.frustumCulled = false;
  gl.render(object, camera);
  context.save();
  context.resetTransform();
  context.drawImage(source, 0, 0, width, height);
  context.restore();
}
