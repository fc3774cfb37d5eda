import { MeshView } from './element/mesh-view.js';

export { MeshView };
export type { Properties as MeshViewProperties } from './element/attributes.js';
export type { CameraAttributes } from './element/camera-control.js';
export type { MeshErrorEvent, PickEvent } from './element/events.js';
export type { BlobOptions, PictureSize } from './element/exports.js';
export type { MeshViewEventMap } from './element/tag.js';
export type { Inspection, Mesh, MeshInput, MeshStats } from './geometry/index.js';
export { MeshError, type MeshErrorCode } from './geometry/mesh-error.js';
export type { Hit } from './scene/pick.js';

// A worker has no registry, and a page may load two copies.
if (globalThis.customElements && !customElements.get('mesh-view'))
  customElements.define('mesh-view', MeshView);
