import { faceCount } from '../../src/geometry/mesh.js';
import { vertexColumns, writeRows } from './write-off.js';
import { facesOf, writeLines } from './write-text.js';

/** A mesh as PLY, with its normals, colours and UVs per vertex. Faces have at most 255 corners. */
export function writePly(mesh, { encoding = 'binary_little_endian', digits = 9 } = {}) {
  const columns = vertexColumns(mesh);
  const vertexCount = mesh.positions.length / 3;
  const header = [
    'ply',
    `format ${encoding} 1.0`,
    `element vertex ${vertexCount}`,
    ...columns.flatMap(({ data, names }) =>
      names.map((name) => `property ${data instanceof Uint8Array ? 'uchar' : 'float'} ${name}`),
    ),
    `element face ${faceCount(mesh)}`,
    'property list uchar int vertex_indices',
    'end_header',
  ];
  if (encoding === 'ascii') return writeRows(header, mesh, digits);

  const head = writeLines(header);
  const vertexBytes = columns.reduce((sum, { data }) => sum + data.byteLength, 0);
  const bytes = new Uint8Array(head.length + vertexBytes + faceCount(mesh) + mesh.indices.byteLength);
  const view = new DataView(bytes.buffer);
  const isLittleEndian = encoding === 'binary_little_endian';
  bytes.set(head);
  let at = head.length;
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    for (const { data, names } of columns) {
      for (let k = 0; k < names.length; k++, at += data.BYTES_PER_ELEMENT) {
        const value = data[names.length * vertex + k];
        if (data instanceof Uint8Array) bytes[at] = value;
        else view.setFloat32(at, value, isLittleEndian);
      }
    }
  }
  for (const face of facesOf(mesh)) {
    bytes[at++] = face.length;
    for (let i = 0; i < face.length; i++, at += 4) view.setInt32(at, face[i], isLittleEndian);
  }
  return bytes;
}
