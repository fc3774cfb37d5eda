import { badVertex } from '../counted-text.js';
import { NumberList, type Numbers } from '../number-list.js';
import type { Element, Property, ScalarType } from './ply-header.js';
import type { Values } from './ply-values.js';

export interface Column {
  name: string;
  type: ScalarType;
  data: Float32Array | Float64Array;
}

/** Row r of a list property is `items[offsets[r] .. offsets[r + 1])`. */
export interface ListColumn {
  items: NumberList<Numbers>;
  offsets: Uint32Array;
}

/** An element's rows, as a column for each scalar property and for each list that a mesh has use for. */
export interface Table {
  count: number;
  columns: Column[];
  vertexLists?: ListColumn;
  uvLists?: ListColumn;
}

/** Reads one property of one row. */
type CellReader = (row: number) => void;

export function readTable(values: Values, element: Element, vertexCount: number): Table {
  const { name, count, properties } = element;
  const leastRow = properties.reduce(
    (sum, { lengthType, type }) => sum + values.leastSize(lengthType ?? type),
    0,
  );
  if (count * leastRow > values.remaining()) {
    values.fail(`the file is truncated: it is too short for ${count} of element "${name}"`, 'truncated');
  }
  const table: Table = { count, columns: [] };
  if (!properties.length) return table;

  const readers = properties.map((property) =>
    property.lengthType
      ? listReader(values, property, table, name, vertexCount)
      : scalarReader(values, property, table),
  );
  for (let row = 0; row < count; row++) {
    for (let i = 0; i < readers.length; i++) readers[i](row);
    values.endRow();
  }
  return table;
}

function scalarReader(values: Values, { name, type }: Property, table: Table): CellReader {
  // Coordinates stay doubles until an origin is chosen: text may hold more digits than its type.
  const isCoordinate = /^[xyz]$/i.test(name) && (type !== 'float32' || values.leastSize(type) !== 4);
  const data = new (isCoordinate ? Float64Array : Float32Array)(table.count);
  table.columns.push({ name, type, data });
  return (row) => {
    data[row] = values.next(type);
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
  const readLength = () => {
    const length = values.nextWhole(lengthType!);
    return length < 0 ? values.fail(`a list cannot have ${length} items`, 'invalid') : length;
  };

  const isStrips = element === 'tristrips';
  if ((element === 'face' || isStrips) && /^vertex_ind(ex|ices|exes)$/i.test(name)) {
    const { items, offsets } = (table.vertexLists = newList(Uint32Array, table.count));
    const lowest = isStrips ? -1 : 0;
    return (row) => {
      for (let left = readLength(); left > 0; left--) {
        const vertex = values.nextWhole(type);
        if (vertex < lowest || vertex >= vertexCount) values.fail(badVertex(vertex, vertexCount), 'invalid');
        items.push(vertex);
      }
      offsets[row + 1] = items.length;
    };
  }

  const list = /^texcoord$/i.test(name) ? (table.uvLists = newList(Float32Array, table.count)) : undefined;
  return (row) => {
    for (let left = readLength(); left > 0; left--) {
      const value = values.next(type);
      list?.items.push(value);
    }
    if (list) list.offsets[row + 1] = list.items.length;
  };
}

function newList(Type: new (length: number) => Numbers, rows: number): ListColumn {
  return { items: new NumberList(Type), offsets: new Uint32Array(rows + 1) };
}

/** Removes the columns with these names from a table, if it has them all. Case does not count. */
export function takeColumns(table: Table, names: string[]): Column[] | undefined {
  const found = names.map((name) => table.columns.find((column) => column.name.toLowerCase() === name));
  if (!found.every((column) => !!column)) return undefined;
  table.columns = table.columns.filter((column) => !found.includes(column));
  return found;
}

/** Cuts every column down to the rows that pass a test. The lists stay as they are. */
export function keepRows(table: Table, keep: (row: number) => boolean): void {
  let count = 0;
  for (let row = 0; row < table.count; row++) {
    if (!keep(row)) continue;
    if (count < row) for (const { data } of table.columns) data[count] = data[row];
    count++;
  }
  if (count === table.count) return;
  table.count = count;
  for (const column of table.columns) column.data = column.data.slice(0, count);
}
