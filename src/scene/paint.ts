import { faceCount, firstCorner, itemAt, type Attribute, type Mesh, type Part } from '../geometry/mesh.js';
import type { Model } from './model.js';
import type { Run } from './surface.js';

export interface Paint {
  colors?: Attribute<Uint8Array>;
  runs?: Run[];
}

/** Up to this many parts are a draw call each, which leaves the vertices as they are. */
const FEW_PARTS = 16;

/**
 * Many parts have their colours folded into one attribute, so that only a change of texture or alpha costs
 * a draw call. So have see-through ones, whose triangles must be sorted among each other's.
 */
export async function paint(model: Model, rainbow: boolean): Promise<Paint> {
  if (rainbow) return { colors: await (await import('./rainbow.js')).rainbowColors(model) };
  const { mesh } = model;
  const parts = mesh.indices.length ? (mesh.parts ?? []) : [];
  const folded = parts.some(
    ({ color, alpha }) => color && (parts.length > FEW_PARTS || (color[3] < 1 && alpha !== 'opaque')),
  );
  const colors = folded ? tintedColors(mesh, parts) : mesh.colors;
  if (!mesh.indices.length) return { colors };

  const runs: Run[] = [];
  let face = 0;
  const extendTo = (end: number, index = -1) => {
    if (end <= face) return;
    const { texture, alpha, color } = parts[index] ?? {};
    const tint = folded ? undefined : color;
    const translucent = alpha !== 'opaque' && !!colors && hasAlpha(mesh, colors, face, end);
    const [first, last] = [face, end].map((f) => firstCorner(mesh.offsets, f) - 2 * f);
    const run = runs.at(-1);
    const before = parts[run?.part ?? -1] as Part | undefined;
    if (
      run?.translucent === translucent &&
      before?.texture === texture &&
      before?.alpha === alpha &&
      String(run.tint) === String(tint)
    ) {
      run.count += last - first;
    } else runs.push({ first, count: last - first, part: index, tint, translucent });
    face = end;
  };
  parts.forEach((part, index) => {
    extendTo(part.firstFace);
    extendTo(part.firstFace + part.faceCount, index);
  });
  extendTo(faceCount(mesh));
  return { colors, runs };
}

function tintedColors(mesh: Mesh, parts: Part[]): Attribute<Uint8Array> {
  const { colors, indices, offsets } = mesh;
  const per = !colors || colors.per === 'face' ? 'face' : 'corner';
  const faces = faceCount(mesh);
  const data = new Uint8Array(4 * (per === 'face' ? faces : indices.length));
  const own = colors?.data;
  for (let face = 0, part = 0; face < faces; face++) {
    while (part < parts.length && face >= parts[part].firstFace + parts[part].faceCount) part++;
    const tint = part < parts.length && face >= parts[part].firstFace ? parts[part].color : undefined;
    const start = firstCorner(offsets, face);
    const end = per === 'face' ? start + 1 : firstCorner(offsets, face + 1);
    for (let corner = start; corner < end; corner++) {
      const from = colors ? 4 * itemAt(colors.per, indices[corner], face, corner) : 0;
      const to = 4 * (per === 'face' ? face : corner);
      const colored = own && own[from] | own[from + 1] | own[from + 2] | own[from + 3];
      if (!colored && !tint) continue;
      for (let i = 0; i < 4; i++) data[to + i] = (colored ? own[from + i] : 255) * (tint ? tint[i] : 1) + 0.5;
      // Clear black must not read as "no colour".
      data[to + 3] ||= 1;
    }
  }
  return { per, data };
}

function hasAlpha(
  { indices, offsets }: Mesh,
  { per, data }: Attribute<Uint8Array>,
  from: number,
  to: number,
): boolean {
  for (let face = from, corner = firstCorner(offsets, from); face < to; face++) {
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      const at = 4 * itemAt(per, indices[corner], face, corner);
      if (data[at + 3] < 255 && data[at] | data[at + 1] | data[at + 2] | data[at + 3]) return true;
    }
  }
  return false;
}
