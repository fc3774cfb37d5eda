import { castRay } from './cast-ray.js';
import { cutFaces } from './ears.js';
import { firstCorner, type Mesh } from './mesh.js';
import { buildRayTree } from './ray-tree.js';
import type { Shells } from './shells.js';

/** Along no axis or diagonal, so that rays seldom graze the edges of machined parts. */
const DIRECTION = [0.83, 0.47, 0.31];

/**
 * Per shell: 1 where it is the wall of a cavity. That is a closed shell within a solid one that faces inward, or
 * that faces outward within a solid which is itself inside out.
 */
export function findCavities(mesh: Mesh, shells: Shells): Uint8Array {
  const { volumes, closed, faces, facesAgainst } = shells;
  const cavities = new Uint8Array(volumes.length);
  const facesInward = (shell: number) =>
    (2 * facesAgainst[shell] > faces[shell] ? -volumes[shell] : volumes[shell]) < 0;
  if (volumes.length < 2 || !closed.some((isClosed, shell) => isClosed && facesInward(shell)))
    return cavities;

  for (const [shell, parent] of nestShells(mesh, shells)) {
    const inSolid = parent >= 0 && !cavities[parent];
    if (closed[shell] && inSolid && (facesInward(shell) || facesInward(parent))) cavities[shell] = 1;
  }
  return cavities;
}

/**
 * Each shell with the one that encloses it, or −1; enclosing ones come first. A ray from a shell's foremost vertex
 * next meets the inside of its parent, or the outside of a shell that has the same parent.
 */
function* nestShells(
  mesh: Mesh,
  { ofFace, against, volumes, closed, faces }: Shells,
): Generator<[number, number]> {
  const { boxes, reach, foremost } = extents(mesh, ofFace, volumes.length);
  const encloses = (outer: number, inner: number) =>
    [0, 1, 2, 3, 4, 5].every((k) => boxes[6 * outer + k] >= boxes[6 * inner + k]);
  const corners = cutFaces(mesh);
  const tree = buildRayTree(mesh, corners);

  // A ray may leave a shell through a hole, so the largest open shell holds whatever lies within its box.
  const leaky = faces.reduce(
    (best, count, shell) => (!closed[shell] && (best < 0 || count > faces[best]) ? shell : best),
    -1,
  );
  const parents = new Int32Array(volumes.length).fill(-1);
  for (const shell of parents.map((_, at) => at).sort((a, b) => reach[b] - reach[a])) {
    const origin = mesh.positions.subarray(3 * foremost[shell], 3 * foremost[shell] + 3);
    const hit = castRay(tree, mesh, corners, origin, DIRECTION, { near: Number.MIN_VALUE });
    if (hit && reach[ofFace[hit.face]] > reach[shell]) {
      const met = ofFace[hit.face];
      const facesOutward = volumes[met] > 0 === !against[hit.face];
      // Parts that only overlap enclose nothing.
      parents[shell] = hit.front !== facesOutward && encloses(met, shell) ? met : parents[met];
    }
    if (parents[shell] < 0 && leaky >= 0 && closed[shell] && encloses(leaky, shell)) parents[shell] = leaky;
    yield [shell, parents[shell]];
  }
}

/** Per shell: its box as max xyz and negated min xyz, how far it reaches along `DIRECTION`, and with which vertex. */
function extents({ positions, indices, offsets }: Mesh, ofFace: Uint32Array, count: number) {
  const boxes = new Float32Array(6 * count).fill(-Infinity);
  const reach = new Float64Array(count).fill(-Infinity);
  const foremost = new Uint32Array(count);
  for (let face = 0, corner = 0; face < ofFace.length; face++) {
    const shell = ofFace[face];
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      let along = 0;
      for (let axis = 0, at = 6 * shell; axis < 3; axis++, at++) {
        const x = positions[3 * indices[corner] + axis];
        boxes[at] = Math.max(boxes[at], x);
        boxes[at + 3] = Math.max(boxes[at + 3], -x);
        along += x * DIRECTION[axis];
      }
      if (along <= reach[shell]) continue;
      reach[shell] = along;
      foremost[shell] = indices[corner];
    }
  }
  return { boxes, reach, foremost };
}
