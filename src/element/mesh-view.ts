/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- the static block defines what the interface declares */
import { ReactiveElement } from '@lit/reactive-element';
import type { Inspection } from '../geometry/inspect.js';
import type { MeshStats } from '../geometry/measure.js';
import type { Hit } from '../scene/pick.js';
import { attributeName, CONTENT, RULES, type Properties, type PropertyName } from './attributes.js';
import type { CameraAttributes } from './camera-control.js';
import { PickEvent } from './events.js';
import type { BlobOptions, PictureSize } from './exports.js';
import { pressKey } from './key-input.js';
import { listenToPointers } from './pointer-input.js';
import { adoptStyles } from './styles.js';
import type { MeshViewEventMap } from './tag.js';
import { Viewer } from './viewer.js';

/** The properties are declared in `attributes.ts`, and defined from that table below. */
export interface MeshView extends Properties {
  addEventListener<Type extends keyof MeshViewEventMap>(
    type: Type,
    listener: (this: MeshView, event: MeshViewEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...inputs: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof MeshViewEventMap>(
    type: Type,
    listener: (this: MeshView, event: MeshViewEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...inputs: Parameters<HTMLElement['removeEventListener']>): void;
}

/**
 * Shows one mesh, which the visitor can turn: a built-in shape, a model file, or arrays from a script.
 *
 * @tagname mesh-view
 *
 * @fires {Event} load - New content is ready.
 * @fires {MeshErrorEvent} error - The content could not be shown. `error` is a `MeshError`.
 * @fires {ProgressEvent} progress - More of `src` has arrived: `loaded` of `total` bytes. `total` is 0 while unknown.
 * @fires {Event} camera-change - The camera has moved. `spin` moves the mesh, so it does not count.
 * @fires {PickEvent} pick - A click, a tap or Enter. `hit` is what `pick()` gives there.
 *
 * @slot poster - Shown until the first picture.
 * @slot error - Shown in place of an error's message.
 *
 * @csspart legend - The colour bar of `values`, and the key of `show="problems"`.
 * @csspart toolbar - The toolbar of `controls`.
 * @csspart progress - The bar that a slow load shows.
 *
 * @cssprop [--mesh-color=#ff8000] - The colour of a mesh that has none.
 * @cssprop --mesh-edge-color - The colour of edges and wireframes.
 * @cssprop [--mesh-line-width=1px] - The width of edges. Other lines scale with it.
 */
export class MeshView extends ReactiveElement {
  readonly #viewer = new Viewer(this);

  static {
    for (const name of Object.keys(RULES) as PropertyName[]) {
      Object.defineProperty(this.prototype, name, {
        get(this: MeshView) {
          return this.#viewer.store.get(name);
        },
        set(this: MeshView, value: unknown) {
          const { store, loading } = this.#viewer;
          if (store.set(name, value)) loading.invalidate();
          if (name in CONTENT) loading.retry();
        },
        configurable: true,
        enumerable: true,
      });
      this.createProperty(name, { attribute: name !== 'mesh' && attributeName(name), noAccessor: true });
    }
  }

  constructor() {
    super();
    // Like an image, it loads before it is in a page.
    this.enableUpdating(true);
  }

  /**
   * Resolves once the settings, with any change in this tick, are drawn, or are drawable where the
   * element has no box. It rejects with the `MeshError`, and is never an unhandled rejection.
   */
  get ready(): Promise<void> {
    const ready = this.#drawn();
    ready.catch(() => {});
    return ready;
  }

  /** The counts, bounds and area of the mesh now shown, else `null`. */
  get stats(): MeshStats | null {
    const { loading, store } = this.#viewer;
    const { stats, mesh } = loading.shown?.figure.model ?? {};
    return stats ? { ...structuredClone(stats), unit: mesh?.unit ?? store.current.unit } : null;
  }

  /** The mesh's holes, faults and volume, or `null` without a mesh. */
  inspect(): Promise<Inspection | null> {
    return this.#viewer.loading.ask(async (shown) => (shown ? { ...(await shown.figures.inspect()) } : null));
  }

  /** What lies under a point of the window, in the source's own numbering and coordinates, else `null`. */
  async pick(clientX: number, clientY: number): Promise<Hit | null> {
    const { loading } = this.#viewer;
    await loading.settled().catch(() => {});
    return loading.error ? null : loading.ask(() => this.#pick(clientX, clientY));
  }

  /** The camera as it stands, as values for `camera-orbit`, `camera-target` and `field-of-view`. */
  getCamera(): CameraAttributes {
    this.#viewer.viewport.measure();
    return this.#viewer.camera.describe();
  }

  /** Takes the camera back to its attributes. */
  resetCamera(): void {
    this.#viewer.camera.reset();
  }

  /** A picture with its overlays and legend, framed for any size. */
  toBlob(options: BlobOptions = {}): Promise<Blob> {
    return this.#viewer.loading.ask(async () => (await import('./exports.js')).toBlob(this.#viewer, options));
  }

  /** The same view as an SVG document. */
  toSVG(size: PictureSize = {}): Promise<string> {
    return this.#viewer.loading.ask(async () => (await import('./exports.js')).toSVG(this.#viewer, size));
  }

  /** @ignore */
  override connectedCallback(): void {
    super.connectedCallback();
    // Only in a page does it learn its colours, and whether there is WebGL.
    this.#viewer.loading.invalidate();
  }

  /**
   * A style sheet belongs to one document, and is dropped on a move to another.
   * @ignore
   */
  adoptedCallback(): void {
    if (this.shadowRoot) adoptStyles(this.shadowRoot);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    adoptStyles(root);
    this.#viewer.shadow.attach(root);
    return root;
  }

  protected override firstUpdated(): void {
    const { camera, shadow } = this.#viewer;
    const { stage } = shadow;
    const pickMiddle = () => {
      const { x, y, width, height } = stage.getBoundingClientRect();
      this.#announcePick(x + width / 2, y + height / 2);
    };
    listenToPointers(stage, camera, (x, y) => this.#announcePick(x, y));
    this.addEventListener('keydown', (event) => {
      const own = [this, stage].includes(event.composedPath()[0] as HTMLElement);
      if (own && pressKey(event, camera, pickMiddle)) event.preventDefault();
    });
  }

  protected override updated(): void {
    const viewer = this.#viewer;
    const { error, progress } = viewer.loading;
    const { locked, spin } = viewer.store.current;
    const showsPoster = !viewer.hasDrawn && !error;
    viewer.shadow.update({
      label: viewer.label(),
      locked,
      spins: !!spin,
      showsPoster,
      message: error?.message,
      progress,
    });
  }

  async #drawn(): Promise<void> {
    const { loading, viewport, camera } = this.#viewer;
    try {
      // Drawing can itself fail, or find that it needs the vector renderer.
      do {
        await loading.settled();
        viewport.flush(true);
      } while (!loading.isSettled || loading.error);
    } finally {
      // Its mesh may have changed the scale and the colour range of the elements that it is linked to.
      for (const member of camera.rig.members) member.flush();
      await this.updateComplete;
    }
  }

  async #pick(x: number, y: number): Promise<Hit | null> {
    return (await import('./picking.js')).pick(this.#viewer, x, y);
  }

  #announcePick(x: number, y: number): void {
    this.#pick(x, y).then(
      (hit) => this.dispatchEvent(new PickEvent(hit)),
      () => {},
    );
  }
}
