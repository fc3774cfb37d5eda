import { castRay } from '../../dist/lib/geometry/cast-ray.js';
import { fanFaces } from '../../dist/lib/geometry/fan.js';
import * as geometry from '../../dist/lib/geometry/index.js';
import { buildRayTree } from '../../dist/lib/geometry/ray-tree.js';
import { UNUSUAL } from './meshes.js';
import { time } from './stopwatch.js';

const FUNCTIONS = 'createMesh measure faceNormals vertexNormals cornerNormals weld triangulate edges inspect';

/** From above and aside, toward points that spiral through the mesh's box. */
function castRays(mesh, corners, tree, { min, size }) {
  for (let ray = 0; ray < 100; ray++) {
    const target = [0.618, 0.414, 0.732].map((step, axis) => min[axis] + size[axis] * ((ray * step) % 1));
    const direction = [-0.45, -0.42, -0.79];
    const origin = target.map((x, axis) => x - 3 * size[0] * direction[axis]);
    castRay(tree, mesh, corners, origin, direction);
  }
}

/** The time of each function on one mesh. */
window.timeAll = async (kind, size) => {
  const mesh = UNUSUAL[kind](size);
  const { corners } = fanFaces(mesh);
  const [tree, stats] = [buildRayTree(mesh, corners), geometry.measure(mesh)];
  const works = {
    ...Object.fromEntries(FUNCTIONS.split(' ').map((name) => [`\`${name}\``, () => geometry[name](mesh)])),
    '`interleave`': () => geometry.interleave(mesh, 'x y z'),
    'ray tree': () => buildRayTree(mesh, corners),
    '100 rays': () => castRays(mesh, corners, tree, stats),
  };
  const times = {};
  for (const [name, work] of Object.entries(works)) times[name] = await time(work);
  return times;
};
