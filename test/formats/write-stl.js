import { decimals, writeLines } from './write-text.js';

/** A mesh of triangles as STL. `words` are the binary facets' attribute words. */
export function writeStl(mesh, { ascii = false, digits = 9, header = '', words = [] } = {}) {
  if (ascii) return writeLines(asciiLines(mesh, digits));
  const { positions, indices } = mesh;
  const count = indices.length / 3;
  const bytes = new Uint8Array(84 + 50 * count);
  const view = new DataView(bytes.buffer);
  bytes.set(Buffer.from(header, 'latin1'));
  view.setUint32(80, count, true);
  for (let facet = 0; facet < count; facet++) {
    for (let i = 0; i < 9; i++) {
      const vertex = indices[3 * facet + Math.floor(i / 3)];
      view.setFloat32(96 + 50 * facet + 4 * i, positions[3 * vertex + (i % 3)], true);
    }
    view.setUint16(132 + 50 * facet, words[facet] ?? 0, true);
  }
  return bytes;
}

function* asciiLines({ positions, indices }, digits) {
  const vertices = Array.from({ length: positions.length / 3 }, (_, i) => decimals(positions, i, 3, digits));
  yield 'solid mesh';
  for (let corner = 0; corner < indices.length; corner += 3) {
    yield '  facet normal 0.000000 0.000000 0.000000\n    outer loop';
    for (let i = 0; i < 3; i++) yield `      vertex ${vertices[indices[corner + i]]}`;
    yield '    endloop\n  endfacet';
  }
  yield 'endsolid mesh';
}
