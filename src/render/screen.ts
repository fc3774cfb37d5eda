import type { Scene } from '../scene/scene.js';
import { painters } from './painters.js';
import { drawShared, joinShared, leaveShared, newRenderer } from './shared-renderer.js';
import { Renderer } from './webgl/renderer.js';

/** So many large elements get a context of their own at once, and so many in all once they move. */
const FIRST_FEW = 2;
const MOST = 8;
const LARGE = 60_000;

const owners = new Set<Screen>();

/** An element's canvas, and the renderer that fills it: its own, the shared one, or the vector one. */
export class Screen {
  #canvas = document.createElement('canvas');
  #labels?: HTMLCanvasElement;
  #own?: Renderer;
  #sharing = false;
  #movingFrames = 0;
  #lostTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly holder: HTMLElement,
    readonly redraw: () => void,
    /** An unseen element takes no context, and gives its own up to one that needs it. */
    readonly isSeen: () => boolean,
  ) {
    holder.append(this.#canvas);
    // A reset of the GPU wipes 2D canvases too.
    holder.addEventListener('contextrestored', redraw, true);
  }

  /** Gets a context ready, so that shaders compile while the mesh loads. False where there is no WebGL. */
  prepare(): boolean {
    if (this.#own?.gl.isContextLost()) {
      // Sharing from now on: another context of its own might only evict someone else's.
      this.share();
    }
    if (!this.#own && !this.#sharing && owners.size < FIRST_FEW && this.#isLarge() && this.isSeen())
      this.#takeContext();
    this.#sharing = !this.#own;
    return !!this.renderer();
  }

  /** False where it could not draw yet, for want of the vector renderer. */
  draw(scene: Scene | undefined, width: number, height: number): boolean {
    this.#movingFrames = scene?.moving ? this.#movingFrames + 1 : 0;
    if (!this.#own && this.#movingFrames === 3 && this.#isLarge()) {
      if (owners.size === MOST) [...owners].find((owner) => !owner.isSeen())?.release();
      if (owners.size < MOST) this.#takeContext();
    }
    if (scene) this.prepare();
    const canvas = this.#canvas;
    const resized = canvas.width !== width || canvas.height !== height;
    if (resized) Object.assign(canvas, { width, height });

    if (scene?.overlays.some((overlay) => overlay.labels)) {
      this.#labels ??= this.holder.appendChild(document.createElement('canvas'));
      painters.labels?.drawLabelLayer(this.#labels, scene, width, height);
    } else this.#dropLabels();

    if (this.#own) {
      const { gl } = this.#own;
      this.#own.draw(this, scene, [0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight]);
      return true;
    }
    const context = canvas.getContext('2d')!;
    if (!resized) context.reset();
    if (!scene) leaveShared(this);
    // The shared context may turn out to be lost, and then the second try has a new one.
    if (!scene || drawShared(this, scene, context) || drawShared(this, scene, context)) return true;
    if (joinShared(this)) throw new RangeError('the GPU lost its memory each time that it drew this mesh');
    painters.vector?.drawWithoutWebGL(context, scene);
    return !!painters.vector;
  }

  /** The one that it draws with now, if any. */
  renderer(): Renderer | undefined {
    return this.#own ?? (this.#sharing ? joinShared(this) : undefined);
  }

  /** Starts on a new 2D canvas. Chromium prints a resized WebGL one blank, and a cleared 2D one erases all under it. */
  share(): void {
    this.release();
    this.#sharing = true;
  }

  /** Frees the GPU's memory and the canvas's. The next picture takes them again. */
  release(): void {
    clearTimeout(this.#lostTimer);
    const own = this.#own;
    this.#own = undefined;
    this.#sharing = false;
    owners.delete(this);
    own?.dispose();
    leaveShared(this);
    this.#show(document.createElement('canvas'));
    this.#dropLabels();
    this.redraw();
  }

  #isLarge(): boolean {
    return this.holder.offsetWidth * this.holder.offsetHeight * devicePixelRatio ** 2 > LARGE;
  }

  #takeContext(): void {
    const renderer = newRenderer();
    if (!renderer) return;
    leaveShared(this);
    owners.add(this);
    this.#own = renderer;
    const { canvas } = renderer;
    this.#show(canvas);
    canvas.addEventListener('webglcontextlost', (event) => {
      if (this.#own?.canvas !== canvas) return;
      // Allows the browser to restore it. If it does not, the next picture finds another way.
      event.preventDefault();
      this.#lostTimer = setTimeout(this.redraw, 300);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      if (this.#own?.canvas !== canvas) return renderer.dispose();
      this.#own = Renderer.on(canvas);
      this.redraw();
    });
  }

  /** A canvas keeps its first kind of context for life, so another renderer means another canvas. */
  #show(canvas: HTMLCanvasElement): void {
    this.#canvas.replaceWith(canvas);
    this.#canvas = canvas;
  }

  #dropLabels(): void {
    this.#labels?.remove();
    this.#labels = undefined;
  }
}
