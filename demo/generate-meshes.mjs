// Writes demo/meshes/. Run it from the project's root: node --import tsx demo/generate-meshes.mjs
import { writeFileSync } from 'node:fs';
import { writeStl } from '../test/formats/write-stl.js';
import { denoisingResults } from './generators/denoising.mjs';
import { bearingBlock, letterF } from './generators/parts.mjs';

/** Quads with the field `error`, as binary PLY. */
function writeResult({ positions, indices, error }) {
  const [vertices, faces] = [error.length, indices.length / 4];
  const header = [
    'ply',
    'format binary_little_endian 1.0',
    `element vertex ${vertices}`,
    ...['x', 'y', 'z', 'error'].map((name) => `property float ${name}`),
    `element face ${faces}`,
    'property list ushort ushort vertex_indices',
    'end_header\n',
  ];
  const vertexRows = Float32Array.from(error.flatMap((value, vertex) => [...positions[vertex], value]));
  const faceRows = new Uint16Array(5 * faces).fill(4);
  for (let face = 0; face < faces; face++)
    faceRows.set(indices.subarray(4 * face, 4 * face + 4), 5 * face + 1);
  return Buffer.concat(
    [header.join('\n'), vertexRows.buffer, faceRows.buffer].map((part) => Buffer.from(part)),
  );
}

const stl = (positions, triangles) => writeStl({ positions: positions.flat(), indices: triangles.flat() });
const flip = (triangle) => triangle.toReversed();
const { positions, triangles } = bearingBlock();

/** Whether a triangle's middle lies within a box, given as a range on each axis. */
const within = (triangle, ...ranges) =>
  ranges.every(([min, max], axis) => {
    const middle = triangle.reduce((sum, vertex) => sum + positions[vertex][axis] / 3, 0);
    return middle >= min && middle <= max;
  });
const damaged = triangles
  .filter((triangle) => !within(triangle, [7, 13], [-9, 9], [33, 40]))
  .map((triangle) => (within(triangle, [19, 29], [-9, 9], [7, 9]) ? flip(triangle) : triangle));

const letter = letterF();
const files = {
  'bearing-block.stl': stl(positions, triangles),
  'bearing-block-damaged.stl': stl(positions, damaged),
  'bearing-block-inside-out.stl': stl(positions, triangles.map(flip)),
  'f.obj': [
    ...letter.positions.map((point) => `v ${point.join(' ')}\n`),
    ...letter.faces.map((face) => `f ${face.map((vertex) => vertex + 1).join(' ')}\n`),
  ].join(''),
};
for (const [name, result] of Object.entries(denoisingResults()))
  files[`knot-${name}.ply`] = writeResult(result);

const folder = process.argv[2] ?? 'demo/meshes';
for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content);
