import { checkLimit } from '../limits.js';
import { MeshError } from '../mesh-error.js';
import type { Mesh } from '../mesh.js';
import { cube } from './cube.js';
import type { Sizes } from './grid.js';
import { icosphere } from './icosphere.js';
import { knot } from './knot.js';
import { cone, cylinder, pipe, sphere, torus } from './lathe.js';
import { mobius, plane, triangle } from './sheets.js';
import { dodecahedron, icosahedron, octahedron, tetrahedron } from './solids.js';

/** 0 or undefined gives the shape's default. A shape ignores the sizes that it has no use for. */
export interface ShapeOptions {
  /** Cells along the profile. */
  rows?: number;
  /** Cells around the Y axis. */
  columns?: number;
  /** The main radius, or half a cube's side. */
  radius?: number;
  /** The radius of a torus's or knot's tube, the thickness of a pipe's wall, or half a Möbius band's width. */
  tube?: number;
  /** The extent along Y of a cylinder, pipe or cone. */
  depth?: number;
}

interface Shape {
  build: (sizes: Sizes) => Mesh;
  rows?: [standard: number, minimum: number];
  columns?: [standard: number, minimum: number];
  /** Absent: 1. */
  radius?: number;
  /** As a share of the radius. */
  tube?: number;
  /** The number of faces. Absent: rows × columns. */
  cells?: (rows: number, columns: number) => number;
}

const SHAPES = {
  torus: { build: torus, rows: [32, 3], columns: [64, 3], tube: 0.4 },
  sphere: { build: sphere, rows: [32, 2], columns: [64, 3] },
  icosphere: { build: icosphere, rows: [8, 1], cells: (rows) => 20 * rows * rows },
  cube: { build: cube, rows: [1, 1], columns: [1, 1], radius: 0.5, cells: (r, c) => (4 * r + 2 * c) * c },
  cylinder: { build: cylinder, rows: [1, 1], columns: [64, 3], cells: (r, c) => (r + 2) * c },
  pipe: { build: pipe, rows: [1, 1], columns: [64, 3], tube: 0.25, cells: (r, c) => (2 * r + 2) * c },
  cone: { build: cone, rows: [8, 1], columns: [64, 3], cells: (r, c) => (r + 1) * c },
  plane: { build: plane, rows: [1, 1], columns: [1, 1] },
  triangle: { build: triangle },
  tetrahedron: { build: tetrahedron, cells: () => 4 },
  octahedron: { build: octahedron, cells: () => 8 },
  dodecahedron: { build: dodecahedron, cells: () => 12 },
  icosahedron: { build: icosahedron, cells: () => 20 },
  knot: { build: knot, rows: [24, 3], columns: [192, 12], tube: 0.25 },
  mobius: { build: mobius, rows: [8, 1], columns: [96, 5], tube: 0.4 },
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

/** A shape with UVs per corner and no normals. A closed one is watertight and wound outward. */
export function createShape(name: ShapeName, options?: ShapeOptions): Mesh {
  const { shape, sizes } = resolve(name, options);
  return { ...shape.build(sizes), firstNumber: 1 };
}

/** How many faces the shape will have. It refuses what `createShape` refuses as too large. */
export function shapeCells(name: ShapeName, options?: ShapeOptions): number {
  return resolve(name, options).cells;
}

/** For each face, its column divided by the number of columns; undefined where faces do not lie in columns. */
export function shapeColumns(name: ShapeName, options?: ShapeOptions): Float32Array | undefined {
  const { shape, sizes, cells } = resolve(name, options);
  if (!shape.columns || name === 'cube') return undefined;
  return new Float32Array(cells).map((_, face) => (face % sizes.columns) / sizes.columns);
}

function resolve(name: ShapeName, options: ShapeOptions = {}): { shape: Shape; sizes: Sizes; cells: number } {
  if (!Object.hasOwn(SHAPES, name)) {
    throw new MeshError('invalid', `unknown shape "${name}": use one of ${Object.keys(SHAPES).join(', ')}`);
  }
  const shape: Shape = SHAPES[name];
  const size = (key: keyof Sizes, standard: number) => {
    const given = Number(options[key] ?? 0);
    const value = given === 0 ? standard : given;
    if (value >= 1e-36 && value <= 1e36) return value;
    throw new MeshError(
      'invalid',
      `${key} is ${options[key]}, but must be a positive number, from 1e-36 to 1e36`,
    );
  };
  const count = (key: 'rows' | 'columns') => {
    const [standard, minimum] = shape[key] ?? [1];
    const value = Math.floor(size(key, standard));
    return minimum ? Math.max(value, minimum) : 1;
  };

  const [rows, columns, radius] = [count('rows'), count('columns'), size('radius', shape.radius ?? 1)];
  const cells = shape.cells?.(rows, columns) ?? rows * columns;
  checkLimit('cells', cells);
  const [tube, depth] = [size('tube', (shape.tube ?? 1) * radius), size('depth', 2 * radius)];
  return { shape, sizes: { rows, columns, radius, tube, depth }, cells };
}
