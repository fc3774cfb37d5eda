import { decimals, facesOf, flipped, writeLines } from './write-text.js';

/** A mesh as OBJ, with its colours per vertex and its normals and UVs per vertex or corner. */
export function writeObj(mesh, { digits = 9 } = {}) {
  return writeLines(lines(mesh, digits));
}

function* lines(mesh, digits) {
  const { positions, normals, uvs, colors } = mesh;
  const fractions = colors && Float32Array.from(colors.data, (byte) => byte / 255);
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    yield `v ${decimals(positions, vertex, 3, digits)}${colors ? ` ${decimals(fractions, vertex, 4, 4)}` : ''}`;
  }
  for (const [keyword, size, data = []] of [
    ['vt', 2, flipped(uvs)],
    ['vn', 3, normals?.data],
  ]) {
    for (let item = 0; item < data.length / size; item++)
      yield `${keyword} ${decimals(data, item, size, digits)}`;
  }

  let corner = 0;
  const reference = (attribute, vertex) =>
    attribute ? (attribute.per === 'vertex' ? vertex : corner) + 1 : '';
  for (const face of facesOf(mesh)) {
    let line = 'f';
    for (const vertex of face) {
      line += ` ${vertex + 1}`;
      if (uvs || normals) line += `/${reference(uvs, vertex)}`;
      if (normals) line += `/${reference(normals, vertex)}`;
      corner++;
    }
    yield line;
  }
}
