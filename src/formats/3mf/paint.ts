import type { Part } from '../../geometry/mesh.js';
import type { Piece } from '../assembly/tree.js';
import { UNSET, type MeshElement } from './mesh-element.js';
import type { ModelObject } from './model.js';
import type { Color } from './properties.js';

export function colorOf({ model, pid, pindex, fallback }: ModelObject): Color | undefined {
  return model.groups.get(pid)?.colors?.[pindex] ?? fallback;
}

/**
 * A mesh with its properties looked up. One colour all over goes to the part, and mixed colours to
 * the corners; each run of one texture is a part. A property that is missing gives no colour.
 */
export function paint(
  { positions, indices, properties }: MeshElement,
  object: ModelObject,
  name?: string,
): Piece {
  const { groups } = object.model;
  const faceCount = indices.length / 3;
  const piece: Piece = { positions, indices, parts: [] };
  const named = name ? { name } : {};
  if (!properties && !groups.get(object.pid)?.uvs) {
    return { ...piece, parts: [{ ...named, firstFace: 0, faceCount, ...colored(colorOf(object)) }] };
  }

  let part: Part | undefined;
  let firstColor: Color | undefined;
  let isUniform = true;
  const colors = new Uint8Array(4 * indices.length);
  for (let face = 0; face < faceCount; face++) {
    const pid = properties?.[4 * face] ?? UNSET;
    const p1 = properties?.[4 * face + 1] ?? UNSET;
    const group = groups.get(pid === UNSET ? object.pid : pid);
    const texture = group?.texture?.();
    if (!part || part.texture !== texture) {
      // A print has nothing behind its texture to show through.
      part = { ...named, firstFace: face, faceCount: 0, ...(texture && { texture, alpha: 'opaque' }) };
      piece.parts.push(part);
    }
    part.faceCount++;

    for (let k = 0, corner = 3 * face; k < 3; k++, corner++) {
      const own = properties?.[4 * face + 1 + k] ?? UNSET;
      const index = p1 === UNSET ? object.pindex : own === UNSET ? p1 : own;
      const color = group ? group.colors?.[index] : object.fallback;
      if (corner === 0) firstColor = color;
      isUniform &&= color === firstColor;
      if (color) for (let i = 0; i < 4; i++) colors[4 * corner + i] = 255 * color[i] + 0.5;
      if (group?.uvs) {
        const { data } = (piece.uvs ??= { per: 'corner', data: new Float32Array(2 * indices.length) });
        data[2 * corner] = group.uvs[2 * index] ?? 0;
        data[2 * corner + 1] = group.uvs[2 * index + 1] ?? 0;
      }
    }
  }
  if (isUniform) return { ...piece, parts: piece.parts.map((run) => ({ ...run, ...colored(firstColor) })) };
  return { ...piece, colors: { per: 'corner', data: colors } };
}

const colored = (color: Color | undefined) => color && { color };
