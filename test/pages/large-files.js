import { createShape, triangulate } from '../../src/geometry/index.js';
import { write3mf } from '../formats/3mf/write-3mf.js';
import { withDraco, withMeshopt } from '../formats/gltf/compress.js';
import { writeGlb } from '../formats/gltf/write-glb.js';
import { writeStl } from '../formats/write-stl.js';

const [rows, columns] = [150, 200];
const { positions, indices } = triangulate(createShape('torus', { rows, columns }));
const torus = { positions, indices };

export const LARGE_TRIANGLES = 2 * rows * columns;

/** One torus, large enough for the worker, in each format that needs a package or a decoder. */
export const LARGE_FILES = {
  '/plain.stl': writeStl(torus),
  '/draco.glb': await withDraco(writeGlb(torus), { method: 0 }),
  '/meshopt.glb': await withMeshopt(writeGlb(torus)),
  '/zipped.3mf': write3mf(torus),
};
