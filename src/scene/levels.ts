import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { orderByDepth } from './depth-order.js';
import { unpackNormal } from './shading-normals.js';
import type { Surface, Triangles } from './surface.js';

/** Fewer triangles over the same vertices. */
export interface Level extends Triangles {
  /** How far it may stray from the surface, in unit space. Changes of normal and colour count as distance too. */
  error: number;
}

const SHRINK = 0.3;
const FEWEST = 3000;
/** Past this error, a level would serve only a picture too small to be slow. */
const MOST_ERROR = 0.02;
/** A larger run is cut into slabs of this many triangles, which bounds the simplifier's memory. */
const SLAB = 1_000_000;

/** Ever coarser levels, each made from the one before. */
export async function buildLevels(surface: Surface): Promise<Level[]> {
  await MeshoptSimplifier.ready;
  const levels: Level[] = [];
  let level: Level = { indices: surface.indices, runs: surface.runs, error: 0 };
  while (level.indices.length > (3 * FEWEST) / SHRINK && level.error < MOST_ERROR) {
    const next = coarsen(surface, level);
    if (next.indices.length > 0.8 * level.indices.length) break;
    levels.push((level = next));
  }
  // Beside coarser ones, the finest would save the least time for the most memory.
  return levels.slice(levels.length > 2 ? 1 : 0);
}

type Piece = [indices: Uint32Array, error: number];

function coarsen(surface: Surface, { indices, runs, error }: Level): Level {
  const pieces = runs.map(({ first, count }) => {
    const run = indices.subarray(3 * first, 3 * (first + count));
    if (count <= 2 * SLAB) return simplify(surface, run, runs.length > 1, SHRINK);
    return join(Array.from(slabsOf(surface, run), (slab) => simplify(surface, slab, true, SHRINK ** 2)));
  });
  let next = 0;
  const placed = pieces.map(([piece], i) => {
    next += piece.length / 3;
    return { ...runs[i], first: next - piece.length / 3, count: piece.length / 3 };
  });
  const [joined, worst] = join(pieces);
  return { indices: joined, runs: placed, error: error + worst };
}

function join(pieces: Piece[]): Piece {
  const joined = new Uint32Array(pieces.reduce((sum, [piece]) => sum + piece.length, 0));
  let [next, worst] = [0, 0];
  for (const [piece, error] of pieces) {
    joined.set(piece, next);
    next += piece.length;
    worst = Math.max(worst, error);
  }
  return [joined, worst];
}

/** The triangles in slabs along x, whatever their order in the file. */
function* slabsOf({ vertices, stride }: Surface, indices: Uint32Array): Generator<Uint32Array> {
  const order = orderByDepth(
    new Float32Array(indices.length / 3).map((_, i) => vertices[stride * indices[3 * i]]),
  );
  for (let first = 0; first < order.length; first += SLAB) {
    const slab = order.subarray(first, first + SLAB).sort();
    yield new Uint32Array(3 * slab.length).map((_, i) => indices[3 * slab[(i / 3) | 0] + (i % 3)]);
  }
}

function simplify(surface: Surface, indices: Uint32Array, hasNeighbours: boolean, share: number): Piece {
  if (indices.length < 3 * 64) return [indices, 0];
  const { local, used } = compact(indices);
  const [positions, attributes, weights] = describe(surface, used);
  const [kept, stray] = MeshoptSimplifier.simplifyWithAttributes(
    local,
    positions,
    3,
    attributes,
    weights.length,
    weights,
    null,
    3 * Math.floor((share * indices.length) / 3),
    MOST_ERROR,
    ['ErrorAbsolute', 'Permissive', ...(hasNeighbours ? (['LockBorder'] as const) : [])],
  );
  return [kept.map((vertex) => used[vertex]), stray];
}

/** Renumbers the vertices in use from 0, since the simplifier copies and pays for all that it is given. */
function compact(indices: Uint32Array): { local: Uint32Array; used: Uint32Array } {
  let [low, high] = [Infinity, 0];
  for (let i = 0; i < indices.length; i++) {
    low = Math.min(low, indices[i]);
    high = Math.max(high, indices[i]);
  }
  const numbers = new Uint32Array(high - low + 1);
  const used = new Uint32Array(Math.min(numbers.length, indices.length));
  const local = new Uint32Array(indices.length);
  let count = 0;
  for (let i = 0; i < indices.length; i++) {
    if (!numbers[indices[i] - low]) {
      used[count] = indices[i];
      numbers[indices[i] - low] = ++count;
    }
    local[i] = numbers[indices[i] - low] - 1;
  }
  return { local, used: used.subarray(0, count) };
}

/** Positions, and every channel as floats, with how much a change in each one shows. */
function describe(surface: Surface, used: Uint32Array): [Float32Array, Float32Array, number[]] {
  const { vertices, stride, layout, field } = surface;
  const words = new Int32Array(vertices.buffer);
  const { normal, color, uv, value } = layout;
  const span = field ? field.range[1] - field.range[0] || 1 : 1;
  const columns: [weight: number, read: (at: number) => number][] = [];
  if (normal) for (const i of [0, 1, 2]) columns.push([0.5, (at) => unpackNormal(words[at + normal], i)]);
  if (color)
    for (const i of [0, 8, 16, 24]) columns.push([2, (at) => ((words[at + color] >> i) & 255) / 255]);
  if (uv) for (const i of [0, 1]) columns.push([20, (at) => vertices[at + uv + i]]);
  if (value) columns.push([4, (at) => Math.min(vertices[at + value] / span, 4)]);

  const positions = new Float32Array(3 * used.length);
  const attributes = new Float32Array(columns.length * used.length);
  for (let i = 0; i < positions.length; i++) positions[i] = vertices[stride * used[(i / 3) | 0] + (i % 3)];
  columns.forEach(([, read], column) => {
    for (let i = 0; i < used.length; i++) attributes[columns.length * i + column] = read(stride * used[i]);
  });
  return [positions, attributes, columns.map(([weight]) => weight)];
}
