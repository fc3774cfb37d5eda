import type { TemplateResult } from 'lit';
import { RADIANS } from '../../scene/camera.js';
import type { Properties } from '../attributes.js';
import type { CameraControl } from '../camera-control.js';
import { chip } from './chip.js';

/** Azimuth and polar angle. The isometric view looks along a cube's diagonal. */
const VIEWS = {
  Front: [0, 90],
  Back: [180, 90],
  Left: [-90, 90],
  Right: [90, 90],
  Top: [0, 0],
  Bottom: [0, 180],
  Isometric: [45, Math.atan(Math.SQRT2) / RADIANS],
};

export function viewsPanel(host: Properties, camera: CameraControl): TemplateResult[] {
  const orthographic = camera.store.current.projection === 'orthographic';
  return [
    ...Object.entries(VIEWS).map(([label, angles]) => chip(label, () => lookFrom(camera, angles))),
    chip(
      'Orthographic',
      () => (host.projection = orthographic ? 'perspective' : 'orthographic'),
      orthographic,
    ),
  ];
}

function lookFrom(camera: CameraControl, [azimuth, polar]: number[]): void {
  const { rig } = camera;
  // A spinning mesh shows its front only once it is turned back and held.
  rig.turn = undefined;
  if (camera.store.current.spin && !rig.paused) camera.togglePause();
  rig.touched = true;
  rig.move({ azimuth, polar });
  rig.flick([0, 0]);
}
