import type { Mesh } from '../../geometry/mesh.js';
import { badVertex, CountedText } from '../counted-text.js';
import { FaceList } from '../face-list.js';
import { toPositions } from '../positions.js';
import { finiteOrZero, fitsFloat, Scanner } from '../scanner.js';
import { ColorColumns } from './color-columns.js';
import { readOffHeader, type OffHeader } from './off-header.js';

/** Geomview's Object File Format. */
export function readOff(bytes: Uint8Array): Mesh {
  const scanner = new Scanner(bytes);
  const header = readOffHeader(scanner);
  // A colour ends with its line, so rows share a line only in a file that has no other.
  const text = new CountedText(scanner, 2);
  // Face colours come last, so they win over those of the vertices.
  const mesh = { ...readVertices(text, header), ...readFaces(text, header) };
  text.checkEnd(header.edges);
  return mesh;
}

/** A row is a position, then a normal, a colour and a UV where the keyword says so. */
function readVertices(text: CountedText, header: OffHeader): Omit<Mesh, 'indices'> {
  const { vertices: count, hasNormals, hasColors, hasUvs } = header;
  const coordinates = new Float64Array(3 * count);
  const normals = new Float32Array(hasNormals ? 3 * count : 0);
  const uvs = new Float32Array(hasUvs ? 2 * count : 0);
  const colors = new ColorColumns();

  for (let vertex = 0; vertex < count; vertex++) {
    for (let axis = 0; axis < 3; axis++) coordinates[3 * vertex + axis] = text.coordinate();
    if (header.hasWeights) {
      const weight = text.coordinate();
      for (let axis = 0; axis < 3; axis++) {
        if (!fitsFloat((coordinates[3 * vertex + axis] /= weight)))
          text.fail('the vertex is at infinity', 'invalid');
      }
    }
    if (hasNormals)
      for (let axis = 0; axis < 3; axis++) normals[3 * vertex + axis] = finiteOrZero(text.number());
    if (hasColors) colors.read(text, vertex, hasUvs ? 2 : 0);
    if (hasUvs) {
      uvs[2 * vertex] = finiteOrZero(text.number());
      uvs[2 * vertex + 1] = 1 - finiteOrZero(text.number());
    }
    text.endRow();
  }
  return {
    ...toPositions(count, (vertex, axis) => coordinates[3 * vertex + axis]),
    ...(hasNormals && { normals: { per: 'vertex', data: normals } }),
    ...(hasUvs && { uvs: { per: 'vertex', data: uvs } }),
    ...colors.finish('vertex', count),
  };
}

/** A row is a count of corners, their vertices, and perhaps a colour. */
function readFaces(text: CountedText, header: OffHeader): Pick<Mesh, 'indices' | 'offsets' | 'colors'> {
  const faces = new FaceList();
  const colors = new ColorColumns();
  for (let row = 0; row < header.faces; row++) {
    const size = text.wholeNumber();
    if (size < 0) text.fail(`a face cannot have ${size} corners`);
    for (let corner = 0; corner < size; corner++) {
      const vertex = text.wholeNumber();
      if (vertex < 0 || vertex >= header.vertices) text.fail(badVertex(vertex, header.vertices), 'invalid');
      if (size >= 3) faces.addCorner(vertex);
    }
    if (size >= 3) {
      if (text.moreInRow()) colors.read(text, faces.count, 0);
      faces.endFace(size);
    }
    text.endRow();
  }
  return { ...faces.finish(), ...colors.finish('face', faces.count) };
}
