import { faceCount, firstCorner } from '../../src/geometry/mesh.js';

/** Joins lines into bytes a batch at a time, so that millions never make one string. */
export function writeLines(lines) {
  const chunks = [];
  let batch = '';
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length > 65536) {
      chunks.push(Buffer.from(batch));
      batch = '';
    }
  }
  return new Uint8Array(Buffer.concat([...chunks, Buffer.from(batch)]));
}

/** Nine significant digits bring any float back exactly. Exporters write six or seven. */
export function decimals(data, item, size, digits) {
  let text = '';
  for (let k = 0; k < size; k++) text += (k ? ' ' : '') + Number(data[size * item + k].toPrecision(digits));
  return text;
}

/** UVs as files hold them, with V counted from the bottom. */
export function flipped(uvs) {
  return uvs?.data.map((value, i) => (i % 2 ? 1 - value : value));
}

/** Each face's vertices. */
export function* facesOf(mesh) {
  const { indices, offsets } = mesh;
  for (let face = 0; face < faceCount(mesh); face++) {
    yield indices.subarray(firstCorner(offsets, face), firstCorner(offsets, face + 1));
  }
}
