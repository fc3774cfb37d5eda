const COMPONENT_TYPES = {
  Int8Array: 5120,
  Uint8Array: 5121,
  Int16Array: 5122,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
};
const padded = (length) => Math.ceil(length / 4) * 4;

/** A glTF file in the making. Its methods add to `json` and return the new entry's index. */
export class GltfWriter {
  json = { asset: { version: '2.0' } };
  #views = [];
  #length = 0;

  add(list, entry) {
    return (this.json[list] ??= []).push(entry) - 1;
  }

  view(array, fields) {
    const { buffer, byteOffset, byteLength } = array;
    const at = this.#length;
    this.#views.push([new Uint8Array(buffer, byteOffset, byteLength), at]);
    this.#length += padded(byteLength);
    return this.add('bufferViews', { buffer: 0, byteOffset: at, byteLength, ...fields });
  }

  accessor(array, size, fields) {
    return this.add('accessors', {
      bufferView: this.view(array),
      componentType: COMPONENT_TYPES[array.constructor.name],
      type: { 1: 'SCALAR', 16: 'MAT4' }[size] ?? `VEC${size}`,
      count: array.length / size,
      ...fields,
    });
  }

  /** A primitive's JSON, from flat arrays per vertex. `colors` are linear RGBA floats. */
  primitive({ positions, indices, normals, uvs, colors }, fields) {
    const floats = (array, size, more) => array && this.accessor(new Float32Array(array), size, more);
    const attributes = {
      POSITION: floats(positions, 3, boundsOf(positions)),
      NORMAL: floats(normals, 3),
      TEXCOORD_0: floats(uvs, 2),
      COLOR_0: floats(colors, 4),
    };
    const Indices = positions.length / 3 < 65535 ? Uint16Array : Uint32Array;
    return { attributes, indices: indices && this.accessor(new Indices(indices), 1), ...fields };
  }

  mesh(...primitives) {
    return this.add('meshes', { primitives });
  }

  /** Adds a node to the top of the scene. */
  root(node) {
    const index = this.add('nodes', node);
    (this.json.scenes ??= [{ nodes: [] }])[0].nodes.push(index);
    return index;
  }

  /** Shows primitives as one mesh under one node. */
  show(...primitives) {
    this.root({ mesh: this.mesh(...primitives) });
    return this;
  }

  binary() {
    const bytes = new Uint8Array(this.#length);
    for (const [view, at] of this.#views) bytes.set(view, at);
    return bytes;
  }

  /** JSON text whose buffer is at `uri`, or else embedded. */
  gltf(uri = `data:application/octet-stream;base64,${Buffer.from(this.binary()).toString('base64')}`) {
    const buffers = [{ uri, byteLength: this.#length }];
    return new TextEncoder().encode(JSON.stringify({ ...this.json, buffers }, null, 1));
  }

  glb() {
    const text = new TextEncoder().encode(
      JSON.stringify({ buffers: [{ byteLength: this.#length }], ...this.json }),
    );
    const binaryAt = 20 + padded(text.length);
    const bytes = new Uint8Array(binaryAt + 8 + this.#length);
    new Uint32Array(bytes.buffer).set([0x46546c67, 2, bytes.length, binaryAt - 20, 0x4e4f534a]);
    bytes.fill(0x20, 20, binaryAt).set(text, 20);
    new Uint32Array(bytes.buffer, binaryAt).set([this.#length, 0x004e4942]);
    bytes.set(this.binary(), binaryAt + 8);
    return bytes;
  }
}

function boundsOf(positions) {
  const min = [Infinity, Infinity, Infinity];
  const max = [-Infinity, -Infinity, -Infinity];
  for (let i = 0; i < positions.length; i++) {
    min[i % 3] = Math.min(min[i % 3], Math.fround(positions[i]));
    max[i % 3] = Math.max(max[i % 3], Math.fround(positions[i]));
  }
  return { min, max };
}

/** A GLB with a node for each of the given `{ positions, indices, normals?, uvs?, colors? }`, all triangles. */
export function writeGlb(...meshes) {
  const writer = new GltfWriter();
  for (const mesh of meshes) writer.show(writer.primitive(mesh));
  return writer.glb();
}
