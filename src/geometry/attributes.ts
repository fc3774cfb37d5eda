import type { Attribute, Mesh } from './mesh.js';

export type Items = Float32Array | Uint8Array;

/** The items of `data`, each `width` numbers long, in the order given. */
export function gather<Data extends Items | Float64Array | Uint32Array>(
  data: Data,
  width: number,
  order: Uint32Array,
): Data {
  const gathered = new (data.constructor as new (length: number) => Data)(width * order.length);
  for (let item = 0, to = 0; item < order.length; item++) {
    for (let from = width * order[item], end = to + width; to < end;) gathered[to++] = data[from++];
  }
  return gathered;
}

/** A copy of the mesh with each attribute that it has passed through `change`. */
export function mapAttributes(
  mesh: Mesh,
  change: <Data extends Items>(attribute: Attribute<Data>, width: number) => Attribute<Data>,
): Mesh {
  const { normals, uvs, colors, fields } = mesh;
  const changed = { ...mesh };
  if (normals) changed.normals = change(normals, 3);
  if (uvs) changed.uvs = change(uvs, 2);
  if (colors) changed.colors = change(colors, 4);
  if (fields) {
    changed.fields = Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [name, change(field, 1)]),
    );
  }
  return changed;
}
