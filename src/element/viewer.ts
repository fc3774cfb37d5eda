import type { ReactiveElement } from '@lit/reactive-element';
import { toMeshError } from '../geometry/mesh-error.js';
import { HEAVY } from '../jobs/jobs.js';
import { painters } from '../render/painters.js';
import { viewOf } from '../scene/camera.js';
import type { Scene } from '../scene/scene.js';
import { CameraControl } from './camera-control.js';
import type { Needs } from './dresser.js';
import { Loading } from './loading.js';
import { lookOf, plainColor } from './look.js';
import { SettingsStore } from './settings.js';
import { Shadow } from './shadow.js';
import { Theme } from './theme.js';
import type { Toolbar } from './toolbar/toolbar.js';
import { Viewport } from './viewport.js';

/** The inside of one element: its controllers, and how a change in one reaches the others. */
export class Viewer {
  readonly store = new SettingsStore();
  readonly shadow = new Shadow();
  readonly theme = new Theme(this.shadow.probe, () => {
    this.viewport.request();
    this.loading.invalidate();
  });
  readonly camera: CameraControl;
  readonly loading: Loading;
  readonly viewport: Viewport;
  toolbar?: Toolbar;
  /** Whether a mesh has been on screen yet. */
  hasDrawn = false;

  constructor(readonly host: ReactiveElement) {
    const { store } = this;
    this.camera = new CameraControl(host, store, {
      figure: () => this.loading.shown?.figure,
      aspect: () => this.viewport.size && this.viewport.size[0] / this.viewport.size[1],
      flush: () => this.viewport.flush(true),
      changed: (moved) => {
        this.viewport.request(moved);
        if (moved && this.loading.shown) host.dispatchEvent(new Event('camera-change'));
      },
    });
    this.loading = new Loading(host, store, {
      wanted: () => !this.viewport.removed && (store.current.loading === 'eager' || this.viewport.near),
      needs: () => this.#needs(),
      show: (before) => {
        if (before?.figures !== this.loading.shown?.figures) this.camera.reframe(!!before);
        this.camera.rig.notify(false);
      },
      flush: () => this.viewport.flush(false),
    });
    this.viewport = new Viewport(host, this.shadow.canvases, {
      scene: (width, height, moving) => this.scene(width, height, moving),
      advance: (time, seen) => this.camera.advance(time, seen && !!this.loading.shown),
      drawn: (scene, complete) => this.#drawn(scene, complete),
      failed: (error) => this.loading.fail(toMeshError(error)),
      placed: () => {
        host.requestUpdate();
        if (this.camera.rig.members.size > 1) this.camera.rig.notify(false);
      },
      removed: () => this.loading.suspend(),
    });
  }

  scene(width: number, height: number, moving = false): Scene | undefined {
    const { figure } = this.loading.shown ?? {};
    if (!figure) return undefined;
    const view = viewOf(figure.model, figure.reach, this.camera.camera(figure), width, height);
    return {
      ...figure,
      view,
      moving,
      look: lookOf(this.store.current, this.theme, figure.model, this.camera.rig.range()),
    };
  }

  label(): string {
    const { figures } = this.loading.shown ?? {};
    const { faces, vertices } = figures?.model.stats ?? {};
    const counted = faces ? `${faces} face${faces > 1 ? 's' : ''}` : `${vertices} points`;
    return this.store.current.alt ?? (figures ? `3D model: ${figures.name || counted}` : '3D model');
  }

  async #needs(): Promise<Needs> {
    const settings = this.store.current;
    const toolbar = settings.controls && import('./controls.js');
    const webgl = !this.host.isConnected || this.viewport.screen.prepare();
    const translucent = this.theme.read(plainColor(settings)).color[3] < 1;
    if (toolbar) {
      const { addToolbar } = await toolbar;
      this.toolbar ??= addToolbar(this);
    }
    return { webgl, translucent };
  }

  #drawn(scene: Scene | undefined, complete: boolean): void {
    const { loading } = this;
    // CSS may have made the colour see-through while the element was hidden, and so told no one.
    if (!complete || (scene && scene.look.color[3] < 1 && !painters.blend)) loading.invalidate();
    loading.dresser.legends?.showLegends(this.shadow.legends, scene);
    if (this.store.current.controls) this.toolbar?.drawn(scene);
    if (!scene) return;
    if (!this.hasDrawn) this.host.requestUpdate();
    this.hasDrawn = true;
    if (scene.levels || scene.model.stats.triangles <= (scene.moving ? HEAVY / 4 : HEAVY)) return;
    // Without this it is only slower.
    import('./quickening.js').then(({ quicken }) => quicken(this, scene)).catch(() => {});
  }
}
