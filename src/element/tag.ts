// Generated from custom-elements.json by `npm run generate`.
import type { MeshErrorEvent, PickEvent } from './events.js';
import type { MeshView } from './mesh-view.js';

export interface MeshViewEvents {
  /** New content is ready. */
  load: Event;
  /** The content could not be shown. `error` is a `MeshError`. */
  error: MeshErrorEvent;
  /** More of `src` has arrived: `loaded` of `total` bytes. `total` is 0 while unknown. */
  progress: ProgressEvent;
  /** The camera has moved. `spin` moves the mesh, so it does not count. */
  'camera-change': Event;
  /** A click, a tap or Enter. `hit` is what `pick()` gives there. */
  pick: PickEvent;
}

export interface MeshViewEventMap extends Omit<HTMLElementEventMap, keyof MeshViewEvents>, MeshViewEvents {}

declare global {
  interface HTMLElementTagNameMap {
    'mesh-view': MeshView;
  }
}
