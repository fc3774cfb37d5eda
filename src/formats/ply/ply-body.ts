import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import { CountedText } from '../counted-text.js';
import type { Scanner } from '../scanner.js';
import { BinaryValues } from './binary-values.js';
import { readColumns } from './ply-columns.js';
import { SIZES, type PlyHeader, type ScalarType } from './ply-header.js';
import { readRows } from './ply-rows.js';
import type { Table } from './ply-table.js';

/** A digit and a space. */
const LEAST_TEXT_SIZE = 2;

/** Each element that has rows and properties, by name. */
export function readPlyBody(scanner: Scanner, header: PlyHeader): Map<string, Table> {
  const { encoding } = header;
  const elements = header.elements.filter(({ count, properties }) => count && properties.length);
  const countOf = (name: string) =>
    header.elements.findLast((element) => element.name === name && element.count)?.count ?? 0;
  const vertexCount = countOf('vertex');
  checkLimit('vertices', vertexCount);
  checkLimit('triangles', countOf('face'));

  // Before anything is allocated. The last number of a text needs no space after it.
  const body = scanner.bytes.subarray(scanner.at);
  const isText = encoding === 'ascii';
  const leastSize = (type: ScalarType) => (isText ? LEAST_TEXT_SIZE : SIZES[type]);
  let room = body.length + (isText ? 1 : 0);
  for (const { name, count, properties } of elements) {
    for (const { lengthType, type } of properties) room -= count * leastSize(lengthType ?? type);
    if (room < 0) {
      throw new MeshError(
        'truncated',
        `the file is truncated: it is too short for ${count} of element "${name}"`,
      );
    }
  }

  const tables = new Map<string, Table>();
  if (isText) {
    const text = new CountedText(
      scanner,
      elements.reduce((rows, { count }) => rows + count, 0),
    );
    for (const element of elements) tables.set(element.name, readRows(text, element, vertexCount));
    text.checkEnd();
  } else {
    const values = new BinaryValues(body, encoding === 'binary_little_endian');
    for (const element of elements) {
      tables.set(
        element.name,
        readColumns(values, element, vertexCount) ?? readRows(values, element, vertexCount),
      );
    }
  }
  return tables;
}
