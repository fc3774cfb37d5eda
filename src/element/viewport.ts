import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { Screen } from '../render/screen.js';
import type { Scene } from '../scene/scene.js';
import { onNextFrame } from './frames.js';
import { NEAR, watchPlace } from './place.js';

/** A removed element keeps its GPU memory this long, so that moving it costs nothing. */
const GRACE_MS = 50;
/** After the last moving picture, this long a rest brings the full one. */
const REST_MS = 150;
/** Device pixels to a CSS pixel on paper: about 300 an inch. */
const PRINT_RATIO = 3;
/** No side of a canvas may pass what GPUs take. */
const MAX_SIDE = 8192;

export interface ViewportHooks {
  scene(width: number, height: number, moving: boolean): Scene | undefined;
  /** Advances any motion. False where there is none. */
  advance(time: number, seen: boolean): boolean;
  /** `complete` is false where the vector renderer turned out to be needed. */
  drawn(scene: Scene | undefined, complete: boolean): void;
  failed(error: unknown): void;
  /** Its size or its nearness to the window has changed. */
  placed(): void;
  removed(): void;
}

/** Decides when the element draws, and at what size. A still or unseen one asks for no frames. */
export class Viewport implements ReactiveController {
  readonly screen: Screen;
  /** In CSS pixels. Absent while it has no box. */
  size?: [width: number, height: number];
  near = false;
  /** Whether it has left the page. One that was never in it has not. */
  removed = false;
  #seen = false;
  #dirty = false;
  #moving = false;
  #printing = false;
  #drawnAt = '';
  #connection?: AbortController;
  #restTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly host: ReactiveElement,
    readonly holder: HTMLElement,
    readonly hooks: ViewportHooks,
  ) {
    this.screen = new Screen(
      holder,
      () => this.request(),
      () => this.#isWithin(0),
    );
    host.addController(this);
  }

  hostConnected(): void {
    this.removed = false;
    this.#connection = new AbortController();
    watchPlace(this.host, this.holder, this.#connection.signal, {
      near: (near) => {
        this.near = near;
        this.hooks.placed();
        this.#wake();
      },
      seen: (seen) => {
        this.#seen = seen;
        this.#wake();
      },
      resized: () => {
        if (this.#pixels().join() === this.#drawnAt) return false;
        this.hooks.placed();
        this.#dirty = true;
        if (this.near) this.#draw();
        return this.near && !!this.size;
      },
      // `beforeprint` cannot wait, so the picture is drawn inside it.
      printing: (printing = this.#printing) => {
        this.#printing = printing;
        if (printing) this.screen.share();
        this.#draw();
      },
      motion: () => this.#wake(),
    });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.near = this.#seen = false;
    this.size = undefined;
    setTimeout(() => {
      if (this.host.isConnected) return;
      this.removed = true;
      this.screen.release();
      this.hooks.removed();
    }, GRACE_MS);
  }

  measure(): Viewport['size'] {
    // The computed style keeps the fractions of a pixel that `offsetWidth` rounds away.
    const { width, height } = getComputedStyle(this.holder);
    const hasBox = this.holder.offsetWidth && this.holder.offsetHeight;
    return (this.size = hasBox ? [parseFloat(width), parseFloat(height)] : undefined);
  }

  request(moving = false): void {
    this.#dirty = true;
    this.#moving ||= moving;
    if (this.near) onNextFrame(this.#frame);
  }

  /** Asks for a frame if there is anything to draw or to move. */
  #wake(): void {
    if (this.near && (this.#dirty || this.hooks.advance(performance.now(), this.#seen)))
      onNextFrame(this.#frame);
  }

  /** Draws any change now and in full, if the element is near the window or, with `anywhere`, has a box at all. */
  flush(anywhere: boolean): void {
    this.#moving = false;
    const stale = this.#dirty || this.#restTimer || this.#pixels().join() !== this.#drawnAt;
    if (stale && (anywhere || this.#isWithin(NEAR))) this.#draw();
  }

  readonly #frame = (time: number): void => {
    if (!this.near) return;
    const animated = this.hooks.advance(time, this.#seen);
    this.#moving ||= animated;
    if (this.#dirty || animated) this.#draw();
    if (animated) onNextFrame(this.#frame);
  };

  /** For when the observers have not reported yet. */
  #isWithin(margin: number): boolean {
    const { width, top, left, bottom, right } = this.holder.getBoundingClientRect();
    return width > 0 && Math.min(bottom, right, innerHeight - top, innerWidth - left) > -margin;
  }

  /** The canvas's size in device pixels, with any scale that CSS has applied. */
  #pixels(): number[] {
    const size = this.measure();
    if (!size) return [];
    const box = this.holder.getBoundingClientRect();
    const density = Math.max(devicePixelRatio, this.#printing ? PRINT_RATIO : 0);
    const ratio = Math.min(
      density * Math.max(box.width / size[0], box.height / size[1]),
      MAX_SIDE / Math.max(...size),
    );
    return size.map((side) => Math.max(Math.round(side * ratio), 1));
  }

  #draw(): void {
    const [width, height] = this.#pixels();
    if (!this.size) return;
    const moving = this.#moving && !this.#printing;
    this.#drawnAt = [width, height].join();
    this.#dirty = this.#moving = false;
    this.#restTimer = void clearTimeout(this.#restTimer);
    try {
      const scene = this.hooks.scene(...this.size, moving);
      this.hooks.drawn(scene, this.screen.draw(scene, width, height));
      if (moving) this.#restTimer = setTimeout(() => this.request(), REST_MS);
    } catch (error) {
      this.hooks.failed(error);
    }
  }
}
