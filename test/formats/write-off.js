import { faceCount } from '../../src/geometry/mesh.js';
import { decimals, facesOf, flipped, writeLines } from './write-text.js';

/** A mesh as OFF, with its normals, colours and UVs per vertex. */
export function writeOff(mesh, { digits = 9 } = {}) {
  const { normals, colors, uvs } = mesh;
  const keyword = `${uvs ? 'ST' : ''}${colors ? 'C' : ''}${normals ? 'N' : ''}OFF`;
  return writeRows([keyword, `${mesh.positions.length / 3} ${faceCount(mesh)} 0`], mesh, digits);
}

/** A header, then the body that OFF and ASCII PLY have in common. */
export function writeRows(header, mesh, digits) {
  const columns = vertexColumns(mesh);
  return writeLines(
    (function* () {
      yield* header;
      for (let vertex = 0; vertex < mesh.positions.length / 3; vertex++) {
        yield columns.map(({ data, names }) => decimals(data, vertex, names.length, digits)).join(' ');
      }
      for (const face of facesOf(mesh)) yield `${face.length} ${face.join(' ')}`;
    })(),
  );
}

/** What a vertex's row holds, under PLY's names. */
export function vertexColumns({ positions, normals, colors, uvs }) {
  return [
    { data: positions, names: ['x', 'y', 'z'] },
    { data: normals?.data, names: ['nx', 'ny', 'nz'] },
    { data: colors?.data, names: ['red', 'green', 'blue', 'alpha'] },
    { data: flipped(uvs), names: ['s', 't'] },
  ].filter(({ data }) => data);
}
