import type { Numbers } from '../number-list.js';
import type { BinaryValues } from './binary-values.js';
import { SIZES, type Element } from './ply-header.js';
import { addColumn, allFitFloats, AXES, checkTriangles, listNamed, type Table } from './ply-table.js';

/** Where a property's values lie in each row: `size` of them, from byte `at` in the first. */
interface Place {
  at: number;
  size: number;
}

/**
 * Reads a binary element a property at a time, which is several times as fast as row by row. That needs
 * rows of one length; for others, and for any with a fault to report, it reads nothing.
 */
export function readColumns(values: BinaryValues, element: Element, vertexCount: number): Table | undefined {
  const { count, properties } = element;
  const places = placesInFirstRow(values, element);
  if (!places) return undefined;
  const stride = places[properties.length].at - values.at;
  if (values.at + count * stride > values.length) return undefined;

  const table: Table = { count, columns: [] };
  const copy = <Data extends Numbers>(i: number, data: Data, size = places[i].size) =>
    values.copyEvery(properties[i].type, places[i].at, size, stride, data);

  // Vertices that begin with three floats have their positions ready-made.
  if (
    AXES.every(
      (axis, i) =>
        properties[i]?.name === axis && properties[i].type === 'float32' && !properties[i].lengthType,
    )
  ) {
    const positions = copy(0, new Float32Array(3 * count), 3);
    if (allFitFloats(positions)) table.positions = positions;
  }
  for (let i = table.positions ? AXES.length : 0; i < properties.length; i++) {
    const { name, type, lengthType } = properties[i];
    const { at, size } = places[i];
    if (!lengthType) {
      copy(i, addColumn(table, name, type, false));
      continue;
    }
    if (!values.repeatsEvery(lengthType, at - SIZES[lengthType], stride, count)) return undefined;
    const shape = { rows: count, size, start: (row: number) => size * row };
    const list = listNamed(element.name, name);
    if (list === 'uvLists') {
      table.uvLists = { ...shape, items: copy(i, new Float32Array(size * count)) };
    } else if (list) {
      // Storing would hide a fraction or an overflow, while a negative number only becomes too large.
      if (/float|64/.test(type)) return undefined;
      checkTriangles(element.name, size * count, count);
      const items = copy(i, new Uint32Array(size * count));
      if (!allBelow(items, vertexCount)) return undefined;
      table.vertexLists = { ...shape, items };
    }
  }
  values.at += count * stride;
  return table;
}

/** A place for each property, and one more for the row's end. */
function placesInFirstRow(values: BinaryValues, { properties }: Element): Place[] | undefined {
  const places: Place[] = [];
  let { at } = values;
  for (const { type, lengthType } of properties) {
    let size = 1;
    if (lengthType) {
      if (at + SIZES[lengthType] > values.length) return undefined;
      size = values.numberAt(at, lengthType);
      if (size < 0 || !Number.isInteger(size)) return undefined;
      at += SIZES[lengthType];
    }
    places.push({ at, size });
    at += size * SIZES[type];
  }
  return [...places, { at, size: 0 }];
}

function allBelow(items: Uint32Array, limit: number): boolean {
  for (let i = 0; i < items.length; i++) if (items[i] >= limit) return false;
  return true;
}
