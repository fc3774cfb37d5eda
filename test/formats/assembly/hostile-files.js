import { constants, deflateRawSync } from 'node:zlib';
import { holder, object } from '../3mf/read.js';
import { modelXml, packageParts, writePackage } from '../3mf/write-3mf.js';
import { writeZip64 } from '../3mf/write-zip64.js';
import { GltfWriter } from '../gltf/write-glb.js';
import { TRIANGLE } from './solids.js';

const range = (length) => [...Array(length).keys()];

/** A GLB of a triangle, after `change`. Accessor 0 holds the positions, and 1 the indices. */
function glb(change) {
  const writer = new GltfWriter();
  change(writer.show(writer.primitive(TRIANGLE)).json, writer);
  return writer.glb();
}

/** Levels from 0 at the top. Each holds the levels that `below` gives, and the last holds a triangle. */
export function nestedNodes(levels, below = (level) => [level + 1], last = { mesh: 0 }) {
  return glb(
    (json) => (json.nodes = [...range(levels - 1).map((level) => ({ children: below(level) })), last]),
  );
}

export function nestedObjects(levels, below = (level) => [level + 1]) {
  const holders = range(levels - 1).map((level) =>
    holder(
      level + 1,
      below(level).map((next) => `objectid="${next + 1}"`),
    ),
  );
  return writePackage(modelXml(object(levels, TRIANGLE) + holders.reverse().join('')));
}

export const doubling = (level) => [level + 1, level + 1];

/** A model part that is `head` and then 4 GiB of `filler`, and says that it is `size` bytes long. */
function bomb(head, filler, size) {
  const block = (text) => deflateRawSync(text, { finishFlush: constants.Z_FULL_FLUSH });
  const mebibyte = block(filler.repeat(2 ** 20 / filler.length));
  const packed = Buffer.concat([block(head), ...Array(4096).fill(mebibyte), deflateRawSync('')]);
  return writeZip64(packageParts({ packed, size }));
}

/** By what is wrong with it: the reader, what the refusal must say, and the file. */
export const HOSTILE_FILES = {
  'a GLB header that claims 4 GB': ['gltf', /bytes/, () => glb(() => {}).fill(0xff, 8, 12)],
  'an accessor of billions of vertices': [
    'gltf',
    /vertices/,
    () => glb((json) => (json.accessors[0].count = 4e9)),
  ],
  'an accessor of billions of indices': [
    'gltf',
    /triangles/,
    () => glb((json) => (json.accessors[1].count = 3e9)),
  ],
  'an accessor of billions of normals, all zero': [
    'gltf',
    /bytes/,
    () =>
      glb((json, writer) => {
        json.meshes[0].primitives[0].attributes.NORMAL = writer.add('accessors', {
          componentType: 5126,
          type: 'VEC3',
          count: 4e9,
        });
      }),
  ],
  'a meshopt view of billions of items': [
    'gltf',
    /bytes/,
    () =>
      glb((json) => {
        const [view] = json.bufferViews;
        view.extensions = {
          EXT_meshopt_compression: { ...view, mode: 'ATTRIBUTES', byteStride: 12, count: 4e9 },
        };
      }),
  ],
  'billions of GPU instances': [
    'gltf',
    /triangles/,
    () =>
      glb((json, writer) => {
        const SCALE = writer.add('accessors', { componentType: 5126, type: 'VEC3', count: 4e9 });
        json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { SCALE } } };
      }),
  ],
  'nodes in a cycle': [
    'gltf',
    /node 0 contains itself/,
    () => nestedNodes(3, undefined, { mesh: 0, children: [0] }),
  ],
  'nodes that double at each level': ['gltf', /vertices/, () => nestedNodes(100, doubling)],
  'nodes 257 deep': ['gltf', /257 levels/, () => nestedNodes(257)],
  'nodes 100,000 deep': ['gltf', /257 levels/, () => nestedNodes(100_000)],
  'deep nodes that are first reached from near the top': [
    'gltf',
    /levels/,
    () => nestedNodes(300, (level) => (level ? [level + 1] : [200, 100, 1])),
  ],
  'components in a cycle': [
    '3mf',
    /object 1 contains itself/,
    () => nestedObjects(4, (level) => [(level + 1) % 3]),
  ],
  'components that double at each level': ['3mf', /vertices/, () => nestedObjects(100, doubling)],
  'components 257 deep': ['3mf', /257 levels/, () => nestedObjects(257)],
  'XML nested without end': ['3mf', /257 levels/, () => bomb('<model>', '<ab>', 2 ** 30 - 1000)],
  'a zip that unpacks to 4 GiB': ['3mf', /bytes/, () => bomb('<model>', ' ', 2 ** 32 + 7)],
  'a zip that unpacks past the size that it states': [
    '3mf',
    /unpacks past/,
    () => bomb('<model>', '<a/>', 5000),
  ],
  'a gibibyte of valid tags': ['3mf', /100 times/, () => bomb('<model>', '<a/>', 2 ** 30 - 1000)],
  'a comment without end': ['3mf', /between two tags/, () => bomb('<model><!--', 'a', 2 ** 30 - 1000)],
};
