import { nothing } from 'lit';
import type { Scene } from '../../scene/scene.js';
import type { Viewer } from '../viewer.js';

export class Toolbar {
  constructor(readonly viewer: Viewer) {}

  /** Called on each update of the element while `controls` is on. */
  render(): unknown {
    return nothing;
  }

  /** Called after each picture. */
  drawn(scene: Scene | undefined): void {
    void scene;
  }
}
