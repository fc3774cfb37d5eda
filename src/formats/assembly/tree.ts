import { mat4 } from 'gl-matrix';
import { checkLimit, LIMITS } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import type { Attribute, Part } from '../../geometry/mesh.js';

/** 4 × 4, by columns, in doubles: single precision would lose a far translation's detail. */
export type Matrix = number[];

/** Triangles or points in their own coordinates. The arrays may be views of the file: never write to them. */
export interface Piece {
  positions: Float32Array | Float64Array;
  /** Three a triangle, all in range. */
  indices: Uint8Array | Uint16Array | Uint32Array;
  /** Per vertex, of any length. */
  normals?: Float32Array;
  /** Per vertex or per corner, and the same way in every piece of a tree. So are `colors`. */
  uvs?: Attribute;
  colors?: Attribute<Uint8Array>;
  parts: Part[];
}

/** The most that a node holds once its instances are expanded. */
export interface Size {
  vertices: number;
  triangles: number;
}

/** A piece that is not decoded until the whole tree is known to be within the limits. */
export interface Leaf extends Size {
  load(): Piece | Promise<Piece>;
}

export interface Placement {
  matrix?: Matrix;

  /** Repeats the children, each time under one more matrix, applied before `matrix`. */
  copies?: { count: number; matrix(copy: number): Matrix };
}

export interface Group extends Size, Placement {
  children: Node[];
}

export type Node = Leaf | Group;

export const identity = (): Matrix => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export function multiply(outer = identity(), inner = identity()): Matrix {
  return mat4.multiply(identity(), outer, inner) as Matrix;
}

export function checkSize({ vertices, triangles }: Size): void {
  checkLimit('triangles', triangles);
  checkLimit('vertices', vertices);
}

/**
 * Groups nodes, and refuses a group past the limits. Empty branches are dropped and chains of only
 * children joined, so that a walk takes time in proportion to the mesh that it makes.
 */
export function group(nodes: Node[], placement: Placement = {}): Group {
  const children = nodes.filter((node) => node.vertices + node.triangles > 0);
  const [only] = children;
  if (children.length === 1 && 'children' in only && !placement.copies) {
    return { ...only, matrix: multiply(placement.matrix, only.matrix) };
  }
  const total = (what: keyof Size) =>
    children.reduce((sum, child) => sum + child[what], 0) * (placement.copies?.count ?? 1);
  const size = { vertices: total('vertices'), triangles: total('triangles') };
  checkSize(size);
  return { ...size, ...placement, children };
}

/**
 * Makes the function from a file's key to its node, for a `build` that calls it back for the children.
 * Each node is built once however often it is used; cycles and deep nesting are refused.
 */
export function hierarchy<Key>(
  describe: (key: Key) => string,
  build: (key: Key) => Node,
): (key: Key) => Node {
  const built = new Map<Key, { node: Node; levels: number }>();
  const ancestors = new Set<Key>();
  let levelsBelow = 0;

  return (key) => {
    if (ancestors.has(key)) {
      const limit = LIMITS['levels of nesting'];
      throw new MeshError(
        'limit',
        `${describe(key)} contains itself: a cycle nests past the limit of ${limit}`,
      );
    }
    let entry = built.get(key);
    checkLimit('levels of nesting', ancestors.size + (entry?.levels ?? 1));
    const levelsBeside = levelsBelow;
    if (!entry) {
      levelsBelow = 0;
      ancestors.add(key);
      const node = build(key);
      ancestors.delete(key);
      built.set(key, (entry = { node, levels: levelsBelow + 1 }));
    }
    levelsBelow = Math.max(levelsBeside, entry.levels);
    return entry.node;
  };
}

/** Visits every placement of every leaf, in the file's order. `matrix` holds only during the visit. */
export function walk(root: Node, visit: (leaf: Leaf, matrix: Matrix) => void): void {
  const matrices: Matrix[] = [];
  const descend = (node: Node, outer: Matrix, depth: number) => {
    if ('load' in node) return visit(node, outer);
    const matrix = (matrices[depth] ??= identity());
    for (let copy = 0; copy < (node.copies?.count ?? 1); copy++) {
      if (node.matrix) mat4.multiply(matrix, outer, node.matrix);
      else mat4.copy(matrix, outer);
      if (node.copies) mat4.multiply(matrix, matrix, node.copies.matrix(copy));
      for (const child of node.children) descend(child, matrix, depth + 1);
    }
  };
  descend(root, identity(), 0);
}
