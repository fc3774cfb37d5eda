import { bounds } from './bounds.js';
import {
  checkFinite,
  fitAttribute,
  flatten,
  invalid,
  isList,
  toField,
  type AttributeInput,
  type Numbers,
} from './input-arrays.js';
import { toFaces } from './input-faces.js';
import { COMPONENTS, parseLayout } from './layout.js';
import { checkLimit } from './limits.js';
import { MeshError } from './mesh-error.js';
import { faceCount, type Attribute, type Mesh, type Part, type Point } from './mesh.js';
import { chooseOrigin } from './origin.js';
import { sequence } from './sequence.js';

interface SharedInput extends Pick<Mesh, 'origin' | 'parts' | 'unit' | 'up' | 'firstNumber'> {
  /** Three per triangle, or as `offsets` divides them. Empty: a point cloud. */
  indices?: Numbers;
  /** A row of vertices per polygon. With neither this nor `indices`, each three vertices are a triangle. */
  faces?: Numbers;
  offsets?: ArrayLike<number>;
  /** What the indices count from. Default: 0. */
  base?: number;
  normals?: AttributeInput;
  uvs?: AttributeInput;
  /** RGB or RGBA: bytes in a `Uint8Array`, else from 0 to 1. */
  colors?: AttributeInput;
  fields?: Record<string, AttributeInput>;
}

interface SeparateInput extends SharedInput {
  positions: Numbers;
}

interface InterleavedInput extends SharedInput {
  vertices: Numbers;
  /** What each number of a vertex is, such as `'x y z nx ny nz'` or `'x y u v'`. */
  layout: string;
}

export type MeshInput = SeparateInput | InterleavedInput;

const CHOICES = { unit: ['um', 'mm', 'cm', 'm', 'in', 'ft'], up: ['y', 'z'], firstNumber: [0, 1] };

/** Checks the input and builds a mesh from copies of its arrays. */
export function createMesh(given: MeshInput): Mesh {
  if (!given || typeof given !== 'object' || !('positions' in given || 'layout' in given)) {
    throw invalid('a mesh must be an object with positions, or with vertices and a layout');
  }
  const input = 'positions' in given ? given : separate(given);
  const { base = 0, normals, uvs, colors, fields, parts } = input;
  if (!Number.isInteger(base)) throw invalid(`base is ${base}, but must be a whole number`);

  const placed = toPositions(input.positions, input.origin);
  const vertexCount = placed.positions.length / 3;
  const faces = input.faces ?? input.indices;
  const mesh: Mesh = {
    ...placed,
    ...(faces ? toFaces(faces, input.offsets, vertexCount, base) : { indices: soupIndices(vertexCount) }),
  };
  if (normals) mesh.normals = toVectors('normals', normals, 3, mesh);
  if (uvs) mesh.uvs = toVectors('uvs', uvs, 2, mesh);
  if (colors) mesh.colors = toColors(colors, mesh);
  if (fields) {
    mesh.fields = Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [name, toField(`field "${name}"`, field ?? [], mesh)]),
    );
  }
  if (parts) mesh.parts = toParts(parts, faceCount(mesh));
  if (base === 1) mesh.firstNumber = 1;
  for (const [key, allowed] of Object.entries<unknown[]>(CHOICES)) {
    const value = input[key as keyof typeof CHOICES];
    if (value == null) continue;
    if (!allowed.includes(value))
      throw invalid(`${key} is "${value}", but must be one of ${allowed.join(', ')}`);
    Object.assign(mesh, { [key]: value });
  }
  return mesh;
}

/** Interleaved vertices as one array per attribute. A component that the layout lacks is 0, and alpha is 1. */
function separate(input: InterleavedInput): SeparateInput {
  const names = parseLayout(input.layout);
  const { numbers } = flatten('vertices', input.vertices);
  const count = numbers.length / names.length;
  if (count % 1)
    throw invalid(`vertices has ${numbers.length} numbers, but its layout needs ${names.length} for each`);
  if (!names.includes('x') || !names.includes('y')) throw invalid(`layout "${input.layout}" lacks x or y`);
  checkLimit('vertices', count);
  checkFinite('vertices', numbers, names.length);

  const separated: SeparateInput = { ...input, positions: [] };
  for (const [key, all] of Object.entries(COMPONENTS)) {
    const places = all
      .filter((name) => name !== 'a' || names.includes(name))
      .map((name) => names.indexOf(name));
    if (places.every((place) => place < 0)) continue;
    const data = new (isBytes(numbers) ? Uint8Array : Float64Array)(places.length * count);
    places.forEach((place, k) => {
      for (let vertex = 0; vertex < count && place >= 0; vertex++) {
        data[places.length * vertex + k] = numbers[names.length * vertex + place];
      }
    });
    separated[key as keyof typeof COMPONENTS] = data;
  }
  return separated;
}

function toPositions(input: Numbers, given: Point | undefined): Pick<Mesh, 'positions' | 'origin'> {
  const { numbers, width = 3 } = flatten('positions', input);
  if (width !== 3 || numbers.length % 3) {
    throw invalid(`positions has ${numbers.length} numbers, but needs x, y and z for each vertex`);
  }
  if (!numbers.length) throw new MeshError('empty', 'the mesh is empty: it has no vertices');
  checkLimit('vertices', numbers.length / 3);
  checkFinite('positions', numbers, 3);
  if (given && !(isList(given) && given.length === 3 && given.every(Number.isFinite))) {
    throw invalid('origin must be three finite numbers');
  }

  const positions = new Float32Array(numbers);
  // Single precision has no more detail to keep.
  const shift = numbers instanceof Float32Array ? undefined : originFor(numbers);
  if (shift) for (let at = 0; at < positions.length; at++) positions[at] = numbers[at] - shift[at % 3];
  const origin = (given ?? shift)?.map((_, axis) => (given?.[axis] ?? 0) + (shift?.[axis] ?? 0));
  return origin ? { positions, origin: origin as Point } : { positions };
}

function originFor(numbers: ArrayLike<number>): Point | undefined {
  const { min, max } = bounds(numbers instanceof Float64Array ? numbers : new Float64Array(numbers));
  return chooseOrigin(min, max);
}

function soupIndices(vertexCount: number): Uint32Array {
  if (vertexCount % 3) {
    throw invalid(
      `${vertexCount} vertices do not make whole triangles: give faces, or empty indices for points`,
    );
  }
  return sequence(vertexCount);
}

function toVectors(name: string, input: AttributeInput, width: number, mesh: Mesh): Attribute {
  const { per, data } = fitAttribute(name, input, [width], mesh);
  checkFinite(name, data, width);
  return { per, data: new Float32Array(data) };
}

function toColors(input: AttributeInput, mesh: Mesh): Attribute<Uint8Array> {
  const { per, data, width } = fitAttribute('colors', input, [3, 4], mesh);
  checkFinite('colors', data, width);
  const source = isList(input) ? input : input.data;
  const scale = isBytes(source) || isBytes(source[0]) ? 1 : 255;
  const bytes = new Uint8ClampedArray((4 * data.length) / width).fill(255);
  for (let item = 0; 4 * item < bytes.length; item++) {
    for (let k = 0; k < width; k++) bytes[4 * item + k] = scale * data[width * item + k];
  }
  return { per, data: new Uint8Array(bytes.buffer) };
}

function isBytes(list: unknown): boolean {
  return list instanceof Uint8Array || list instanceof Uint8ClampedArray;
}

function toParts(parts: Part[], faces: number): Part[] {
  if (!Array.isArray(parts)) throw invalid('parts must be an array');
  let end = 0;
  return parts.map((given, at) => {
    const part = { ...given };
    const inOrder = Number.isInteger(part.firstFace) && part.firstFace >= end;
    end = part.firstFace + part.faceCount;
    if (!(inOrder && Number.isInteger(end) && part.faceCount >= 0 && end <= faces)) {
      throw invalid(`part ${at} must be a run of the mesh's ${faces} faces, after the part before it`);
    }
    return part;
  });
}
