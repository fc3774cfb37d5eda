import { MeshError } from '../../geometry/mesh-error.js';
import type { Part, Texture } from '../../geometry/mesh.js';
import type { Leaf, Piece } from '../assembly/tree.js';
import { keepUsedVertices } from '../assembly/used-vertices.js';
import { checkIndices, countOf, type Values } from './accessors.js';
import { multiplyColors } from './colors.js';
import { decodeDraco } from './draco.js';
import { transformUvs, type Look } from './materials.js';
import { item, type Primitive } from './schema.js';
import type { Source } from './source.js';

const [POINTS, TRIANGLES, STRIP, FAN] = [0, 4, 5, 6];

export const isLines = ({ mode }: Primitive): boolean => mode === 1 || mode === 2 || mode === 3;

/**
 * A primitive's leaf, or none where it shows nothing. One that shares its vertex array with others
 * takes only the vertices that it uses.
 */
export function leafOf(
  source: Source,
  primitive: Primitive,
  name: string | undefined,
  shares: boolean,
): Leaf[] {
  const { attributes, indices, mode = TRIANGLES } = primitive;
  if (attributes.POSITION === undefined || isLines(primitive)) return [];
  if (![POINTS, TRIANGLES, STRIP, FAN].includes(mode)) {
    throw new MeshError('invalid', `a primitive has the unknown mode ${mode}`);
  }
  const stored = countOf(source.json, attributes.POSITION);
  const corners = indices === undefined ? stored : countOf(source.json, indices);
  const triangles = mode === POINTS ? 0 : mode === TRIANGLES ? Math.floor(corners / 3) : corners - 2;
  if (mode !== POINTS && triangles <= 0) return [];

  const trims = indices !== undefined && (shares || mode === POINTS);
  const load = () => loadPiece(source, primitive, name, trims);
  return [{ vertices: trims ? Math.min(stored, corners) : stored, triangles, load }];
}

async function loadPiece(source: Source, primitive: Primitive, name: string | undefined, trims: boolean) {
  const look = source.look(primitive.material);
  const semantics = ['POSITION', 'NORMAL', look.uvSet, 'COLOR_0'];
  const isMapped = primitive.mode !== POINTS && primitive.attributes[look.uvSet] !== undefined;
  const [{ indices, attributes }, texture] = await Promise.all([
    readValues(source, primitive, semantics),
    isMapped ? look.texture?.() : undefined,
  ]);
  const [position, normal, uv, color] = attributes;
  const positions = source.asPositions(position!);
  const count = positions.length / 3;
  attributes.forEach((values, i) => {
    const found = values?.count ?? count;
    if (found !== count)
      throw new MeshError('invalid', `${semantics[i]} has ${found} items for ${count} vertices`);
  });
  if (indices) checkIndices(indices, count, 'a primitive uses vertex');

  let piece: Piece = {
    positions,
    indices: indices ?? (primitive.mode === POINTS ? new Uint32Array() : sequence(count)),
    normals: normal && source.asNormals(normal),
    uvs: uv && { per: 'vertex', data: source.asUvs(uv) },
    colors: color && { per: 'vertex', data: source.asColors(color) },
    parts: [],
  };
  if (trims) piece = keepUsedVertices(piece);
  if (piece.uvs) piece.uvs.data = transformUvs(piece.uvs.data, look.transform);
  if (primitive.mode === POINTS) return asPoints(piece, look);

  // Draco decodes to separate triangles, whatever the mode says.
  const isDraco = primitive.extensions?.KHR_draco_mesh_compression;
  piece.indices = toTriangles(piece.indices, isDraco ? TRIANGLES : (primitive.mode ?? TRIANGLES));
  if (piece.indices.length > 0) piece.parts = [partOf(piece.indices.length / 3, name, look, texture)];
  return piece;
}

/** A primitive's indices and the named attributes, from its Draco data where it has them there. */
async function readValues(
  source: Source,
  { attributes, indices, extensions }: Primitive,
  semantics: string[],
) {
  const draco = extensions?.KHR_draco_mesh_compression;
  let decoded: ReturnType<typeof decodeDraco> | undefined;
  if (draco) {
    const wanted = semantics.map((semantic) => {
      const [id, index] = [draco.attributes[semantic], attributes[semantic]];
      if (id === undefined || index === undefined) return undefined;
      return { id, accessor: item(source.json.accessors, index, 'accessor') };
    });
    const [decoder, bytes] = await Promise.all([source.draco(), source.buffers.view(draco.bufferView)]);
    decoded = decodeDraco(decoder, bytes, wanted, source.buffers);
  }
  const values: (Values | undefined)[] = [];
  for (const [i, semantic] of semantics.entries()) {
    const index = attributes[semantic];
    values[i] = decoded?.attributes[i] ?? (index === undefined ? undefined : await source.accessor(index));
  }
  if (decoded || indices === undefined) return { indices: decoded?.indices, attributes: values };
  const { data, step } = await source.accessor(indices);
  if (step !== 1)
    throw new MeshError('invalid', `the indices in accessor ${indices} must be SCALAR, without a stride`);
  return { indices: data, attributes: values };
}

function sequence(count: number) {
  const indices = new Uint32Array(count);
  for (let i = 0; i < count; i++) indices[i] = i;
  return indices;
}

/** The corner orders are those of the specification's section on topology types. */
function toTriangles(indices: Piece['indices'], mode: number): Piece['indices'] {
  if (mode === TRIANGLES) return indices.subarray(0, indices.length - (indices.length % 3));
  const corners = new Uint32Array(3 * (indices.length - 2));
  for (let i = 0, at = 0; at < corners.length; i++, at += 3) {
    const odd = i & 1;
    corners[at] = indices[mode === FAN ? i + 1 : i];
    corners[at + 1] = indices[mode === FAN ? i + 2 : i + 1 + odd];
    corners[at + 2] = indices[mode === FAN ? 0 : i + 2 - odd];
  }
  return corners;
}

/** Points have no faces for a part to cover, so the material goes into their colours. */
function asPoints(piece: Piece, { color, alpha }: Look): Piece {
  const points = { ...piece, indices: new Uint32Array() };
  if (!color && !piece.colors) return points;
  const own = piece.colors?.data ?? new Uint8Array((4 * piece.positions.length) / 3).fill(255);
  return { ...points, colors: { per: 'vertex', data: multiplyColors(own, color, alpha === 'opaque') } };
}

function partOf(
  faceCount: number,
  meshName: string | undefined,
  look: Look,
  texture: Texture | undefined,
): Part {
  const { color, alpha } = look;
  const name = meshName ?? look.name;
  return {
    ...(typeof name === 'string' && { name }),
    firstFace: 0,
    faceCount,
    ...(color && { color }),
    ...(texture && { texture }),
    ...(alpha !== undefined && { alpha }),
  };
}
