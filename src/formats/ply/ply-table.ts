import { checkLimit, LIMITS } from '../../geometry/limits.js';
import { fitsFloat } from '../scanner.js';
import type { ScalarType } from './ply-header.js';

export interface Column {
  name: string;
  type: ScalarType;
  data: Float32Array | Float64Array;
}

/** Row r of a list property is `items[start(r) .. start(r + 1))`. */
export interface ListColumn<Items> {
  items: Items;
  rows: number;
  start: (row: number) => number;
  /** The length of every row, where they have the same. */
  size?: number;
}

/** An element's rows, as a column for each scalar property and for each list that a mesh has use for. */
export interface Table {
  count: number;
  columns: Column[];
  /** In place of the columns `x`, `y` and `z`, where they need no more work. */
  positions?: Float32Array;
  vertexLists?: ListColumn<Uint32Array>;
  uvLists?: ListColumn<Float32Array>;
}

export const AXES = ['x', 'y', 'z'];

/** In a strip, −1 as unsigned numbers hold it. */
export const RESTART = 0xffffffff;

/** Which of a table's lists a property fills, if any. */
export function listNamed(element: string, name: string): 'vertexLists' | 'uvLists' | undefined {
  if (element !== 'face' && element !== 'tristrips') return undefined;
  if (/^vertex_ind(ex|ices|exes)$/i.test(name)) return 'vertexLists';
  return /^texcoord$/i.test(name) ? 'uvLists' : undefined;
}

/** Adds a column of zeros. Coordinates that may not fit floats stay doubles until an origin is chosen. */
export function addColumn(table: Table, name: string, type: ScalarType, isText: boolean): Column['data'] {
  const needsDoubles = /^[xyz]$/i.test(name) && (isText || type !== 'float32');
  const data = new (needsDoubles ? Float64Array : Float32Array)(table.count);
  table.columns.push({ name, type, data });
  return data;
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

export function allFitFloats(data: Column['data']): boolean {
  for (let i = 0; i < data.length; i++) if (!fitsFloat(data[i])) return false;
  return true;
}

/** Refuses vertex lists that make too many triangles. A strip may spend four items on one. */
export function checkTriangles(element: string, items: number, rows: number): void {
  const triangles = element === 'face' ? items - 2 * rows : Math.floor(items / 4);
  if (triangles > LIMITS.triangles) checkLimit('triangles', triangles);
}
