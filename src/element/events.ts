import type { MeshError } from '../geometry/mesh-error.js';
import type { Hit } from '../scene/pick.js';

/** An `ErrorEvent`, as the DOM's types expect of `error`, whose `error` is a `MeshError`. */
export interface MeshErrorEvent extends ErrorEvent {
  readonly error: MeshError;
}

export class PickEvent extends Event {
  /** `hit` is `null` where the click met nothing. */
  constructor(readonly hit: Hit | null) {
    super('pick');
  }
}
