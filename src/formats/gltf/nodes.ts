import { once } from '../assembly/once.js';
import { group, hierarchy, type Group, type Node } from '../assembly/tree.js';
import { leafOf } from './primitives.js';
import { item } from './schema.js';
import type { Source } from './source.js';
import { bindPoseOf, copiesOf, matrixOf } from './transforms.js';

/** The tree of the file's scene. Its primitives are counted, but not yet read. */
export async function readScene(source: Source): Promise<Group> {
  const { json } = source;
  const meshOf = openMeshes(source);
  if (!json.nodes?.length) return group((json.meshes ?? []).map((_, index) => meshOf(index)));

  const parents = new Map<number, number>();
  json.nodes.forEach((node, index) => node.children?.forEach((child) => parents.set(child, index)));
  const instancing: (() => Promise<void>)[] = [];
  const skinned: { mesh: Node; skin: number }[] = [];

  const nodeOf: (index: number) => Node = hierarchy(
    (index) => `node ${index}`,
    (index) => {
      const node = item(json.nodes, index, 'node');
      if (node.extensions?.KHR_node_visibility?.visible === false) return group([]);
      const children = (node.children ?? []).map(nodeOf);
      if (node.mesh !== undefined && node.skin !== undefined) {
        // A skin places its mesh by the joints, and not by the node that holds it.
        skinned.push({ mesh: meshOf(node.mesh), skin: node.skin });
      } else if (node.mesh !== undefined) {
        const copies = copiesOf(source, node);
        if (copies) instancing.push(copies.load);
        children.unshift(copies ? group([meshOf(node.mesh)], { copies }) : meshOf(node.mesh));
      }
      return group(children, { matrix: matrixOf(node) });
    },
  );

  const roots = json.scenes?.length
    ? (item(json.scenes, json.scene ?? 0, 'scene').nodes ?? [])
    : [...json.nodes.keys()].filter((index) => !parents.has(index));
  const nodes = roots.map(nodeOf);
  const poseOf = once((skin: number) => bindPoseOf(source, skin, parents));
  for (const { mesh, skin } of skinned) nodes.push(group([mesh], { matrix: await poseOf(skin) }));
  const scene = group(nodes);
  await Promise.all(instancing.map((load) => load()));
  return scene;
}

/** Makes the function from a mesh's index to the group of its primitives. */
function openMeshes(source: Source): (index: number) => Group {
  const { meshes = [] } = source.json;
  const users = new Map<number | undefined, number>();
  for (const { attributes } of meshes.flatMap((mesh) => mesh.primitives ?? [])) {
    users.set(attributes.POSITION, (users.get(attributes.POSITION) ?? 0) + 1);
  }
  return once((index) => {
    const { name, primitives = [] } = item(meshes, index, 'mesh');
    return group(
      primitives.flatMap((primitive) =>
        leafOf(source, primitive, name, users.get(primitive.attributes.POSITION)! > 1),
      ),
    );
  });
}
