import { mat4, quat } from 'gl-matrix';
import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import { identity, multiply, type Matrix, type Placement } from '../assembly/tree.js';
import { countOf, toFloats } from './accessors.js';
import { item, numbers, type GltfNode } from './schema.js';
import type { Source } from './source.js';

const AT_REST = { TRANSLATION: [0, 0, 0], ROTATION: [0, 0, 0, 1], SCALE: [1, 1, 1] };

function compose(translation: number[], rotation: number[], scale: number[]): Matrix {
  // A rounded quaternion would scale the mesh as well as turn it.
  const turn = quat.normalize([0, 0, 0, 1], rotation);
  return mat4.fromRotationTranslationScale(identity(), turn, translation, scale) as Matrix;
}

export function matrixOf({ matrix, translation, rotation, scale }: GltfNode): Matrix {
  if (matrix) return numbers(matrix, identity(), "a node's matrix");
  return compose(
    numbers(translation, AT_REST.TRANSLATION, "a node's translation"),
    numbers(rotation, AT_REST.ROTATION, "a node's rotation"),
    numbers(scale, AT_REST.SCALE, "a node's scale"),
  );
}

/** A node's EXT_mesh_gpu_instancing. The count is known at once, and the matrices after `load`. */
export function copiesOf(
  source: Source,
  node: GltfNode,
): (Placement['copies'] & { load: () => Promise<void> }) | undefined {
  const attributes = node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {};
  const counts = new Set(Object.values(attributes).map((index) => countOf(source.json, index)));
  if (counts.size === 0) return undefined;
  if (counts.size > 1) throw new MeshError('invalid', "a node's instance attributes differ in their counts");

  const columns: Record<string, Float32Array | undefined> = {};
  const valueAt = (name: keyof typeof AT_REST, copy: number) =>
    AT_REST[name].map((rest, k, { length }) => columns[name]?.[length * copy + k] ?? rest);
  return {
    count: [...counts][0],
    matrix: (copy) =>
      compose(valueAt('TRANSLATION', copy), valueAt('ROTATION', copy), valueAt('SCALE', copy)),
    load: async () => {
      for (const [name, { length }] of Object.entries(AT_REST)) {
        if (name in attributes)
          columns[name] = toFloats(await source.accessor(attributes[name]), length, name);
      }
    },
  };
}

/**
 * Where a skinned mesh stands at rest. In the bind pose each joint's world matrix times its inverse
 * bind matrix is the same, so the first joint speaks for all.
 */
export async function bindPoseOf(
  source: Source,
  skin: number,
  parents: Map<number, number>,
): Promise<Matrix> {
  const { joints, inverseBindMatrices } = item(source.json.skins, skin, 'skin');
  let pose = identity();
  if (inverseBindMatrices !== undefined) {
    const matrices = toFloats(await source.accessor(inverseBindMatrices), 16, 'inverseBindMatrices');
    pose = numbers([...matrices.subarray(0, 16)], pose, 'an inverse bind matrix');
  }
  let levels = 0;
  for (let node: number | undefined = joints[0]; node !== undefined; node = parents.get(node)) {
    checkLimit('levels of nesting', ++levels);
    pose = multiply(matrixOf(item(source.json.nodes, node, 'node')), pose);
  }
  return pose;
}
