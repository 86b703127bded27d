/**
 * The page's one WebGL renderer. Browsers allow only a few contexts, so each drawing is made here
 * and copied to a 2-D canvas, where it also outlives the loss of the context.
 */
import { Camera, type Object3D, type Texture, WebGLRenderer } from "three";

const camera = new Camera(); // the shaders place their own vertices
let renderer: WebGLRenderer | null | undefined;

let losses = 0;

function create(): WebGLRenderer | null {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { antialias: false, depth: false, alpha: true });
  // Left to three.js, a lost context would come back, without our textures. We start afresh instead.
  canvas.addEventListener("webglcontextlost", (event) => event.stopImmediatePropagation());
  return context && new WebGLRenderer({ canvas, context });
}

function current(): WebGLRenderer | null {
  if (renderer === undefined) renderer = create();
  if (renderer?.getContext().isContextLost()) {
    const fresh = create();
    if (!fresh) return null;
    renderer.dispose();
    renderer = fresh;
    losses++;
  }
  return renderer;
}

export function hasWebGL(): boolean {
  if (renderer === undefined) current();
  return renderer !== null;
}

/** Changes when the context was lost, and with it everything that was uploaded. */
export function generation(): number {
  current();
  return losses;
}

/** Copies a texture to the graphics card now, after which its array may be used again. */
export function upload<Made extends Texture>(texture: Made): Made {
  texture.needsUpdate = true;
  current()?.initTexture(texture);
  return texture;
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
