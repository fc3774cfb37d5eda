import { badVertex } from '../counted-text.js';
import { NumberList } from '../number-list.js';
import type { Element, Property, ScalarType } from './ply-header.js';
import { addColumn, checkTriangles, listNamed, type ListColumn, type Table } from './ply-table.js';
import type { MeshErrorCode } from '../../geometry/mesh-error.js';

/** A PLY body as a stream of numbers, whatever its encoding. */
export interface Values {
  readonly isText: boolean;
  number(type: ScalarType): number;
  wholeNumber(type: ScalarType): number;
  endRow(): void;
  fail(message: string, code: MeshErrorCode): never;
}

/** Reads one property, a row at a time, and then puts it in its table. */
interface CellReader {
  read(row: number): void;
  finish?(): void;
}

/** Reads an element in the order of the file. */
export function readRows(values: Values, element: Element, vertexCount: number): Table {
  const table: Table = { count: element.count, columns: [] };
  const readers = element.properties.map((property) =>
    property.lengthType
      ? listReader(values, property, table, element.name, vertexCount)
      : scalarReader(values, property, table),
  );
  for (let row = 0; row < table.count; row++) {
    for (let i = 0; i < readers.length; i++) readers[i].read(row);
    values.endRow();
  }
  for (const reader of readers) reader.finish?.();
  return table;
}

function scalarReader(values: Values, { name, type }: Property, table: Table): CellReader {
  const data = addColumn(table, name, type, values.isText);
  return {
    read(row) {
      data[row] = values.number(type);
    },
  };
}

function listReader(
  values: Values,
  property: Property,
  table: Table,
  element: string,
  vertexCount: number,
): CellReader {
  const { name, type, lengthType } = property;
  const list = listNamed(element, name);
  const vertices = new NumberList(Uint32Array);
  const uvs = new NumberList(Float32Array);
  const offsets = new Uint32Array(list ? table.count + 1 : 0);
  const lowest = element === 'tristrips' ? -1 : 0;
  let size: number | undefined;

  const toColumn = <Items>(items: Items): ListColumn<Items> => ({
    items,
    rows: offsets.length - 1,
    start: (row) => offsets[row],
    size,
  });
  return {
    read(row) {
      const length = values.wholeNumber(lengthType!);
      if (length < 0) values.fail(`a list cannot have ${length} items`, 'invalid');
      if (list === 'vertexLists') checkTriangles(element, offsets[row] + length, row + 1);
      for (let i = 0; i < length; i++) {
        if (list === 'vertexLists') {
          const vertex = values.wholeNumber(type);
          if (vertex < lowest || vertex >= vertexCount)
            values.fail(badVertex(vertex, vertexCount), 'invalid');
          vertices.push(vertex);
        } else if (list) uvs.push(values.number(type));
        else values.number(type);
      }
      if (list) offsets[row + 1] = offsets[row] + length;
      size = row === 0 || size === length ? length : undefined;
    },
    finish() {
      if (list === 'vertexLists') table.vertexLists = toColumn(vertices.toArray());
      else if (list) table.uvLists = toColumn(uvs.toArray());
    },
  };
}
