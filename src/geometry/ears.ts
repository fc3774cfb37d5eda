import earcut from 'earcut';
import { recut, sweepConcave } from './concave.js';
import { fanFaces, type Fan } from './fan.js';
import type { Mesh } from './mesh.js';

/** Earcut forgives more faults in an outline than the sweep, but its time grows with the square of the corners. */
const MOST_CORNERS = 500;

/** Cuts the faces that `sweepConcave` has left. */
export function clipEars(mesh: Mesh, fan: Fan): void {
  recut(mesh, fan, (outline) => (outline.length > 2 * MOST_CORNERS ? undefined : earcut(outline)));
}

/** Three corners for each triangle of every face, as in `Fan`, with concave faces cut correctly. */
export function cutFaces(mesh: Mesh): Fan['corners'] {
  const fan = fanFaces(mesh);
  sweepConcave(mesh, fan);
  clipEars(mesh, fan);
  return fan.corners;
}
