import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose, signedVolume, TETRAHEDRON, TRIANGLE } from '../assembly/solids.js';
import { readWritten } from './read.js';

const { SQRT1_2 } = Math;
const QUARTER_TURN_ABOUT_Z = [0, 0, SQRT1_2, SQRT1_2];
const moveBy = (x, y, z) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1];
const readNode = (node, mesh = TRIANGLE) =>
  readWritten((w) => w.root({ mesh: w.mesh(w.primitive(mesh)), ...node }));

test('a node scales, turns and moves its mesh, in that order, inside its parent', async () => {
  const { positions } = await readWritten((w) => {
    const mesh = w.mesh(w.primitive(TRIANGLE));
    const child = w.add('nodes', {
      mesh,
      scale: [2, 3, 1],
      rotation: QUARTER_TURN_ABOUT_Z,
      translation: [1, 0, 0],
    });
    w.root({ children: [child], matrix: [10, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1] });
  });
  assertClose(positions, [10, 0, 5, 10, 2, 5, -20, 0, 5]);
});

test('each node that uses a mesh gets a copy', async () => {
  const { positions, indices } = await readWritten((w) => {
    const mesh = w.mesh(w.primitive(TRIANGLE));
    for (const z of [1, 2]) w.root({ mesh, translation: [0, 0, z] });
  });
  assert.deepEqual([...positions], [0, 0, 1, 1, 0, 1, 0, 1, 1, 0, 0, 2, 1, 0, 2, 0, 1, 2]);
  assert.deepEqual([...indices], [0, 1, 2, 3, 4, 5]);
});

test('EXT_mesh_gpu_instancing places copies inside the node', async () => {
  const { positions } = await readWritten((w) => {
    const attributes = {
      TRANSLATION: w.accessor(Float32Array.of(0, 0, 1, 0, 0, 2), 3),
      ROTATION: w.accessor(Float32Array.of(0, 0, 0, 1, ...QUARTER_TURN_ABOUT_Z), 4),
    };
    const extensions = { EXT_mesh_gpu_instancing: { attributes } };
    w.root({ mesh: w.mesh(w.primitive(TRIANGLE)), scale: [1, 1, 3], extensions });
  });
  assertClose(positions, [0, 0, 3, 1, 0, 3, 0, 1, 3, 0, 0, 6, 0, 1, 6, -1, 0, 6]);
});

test('faces stay outward under one mirror or two', async () => {
  assertClose(signedVolume(await readNode({ scale: [-1, 1, 1] }, TETRAHEDRON)), 4);
  assertClose(signedVolume(await readNode({ scale: [-1, -2, 1] }, TETRAHEDRON)), 8);
});

test('normals stay perpendicular and outward under a stretch and a mirror', async () => {
  // The plane x + y = 1 becomes -x / 2 + y = 1.
  const slope = {
    positions: [1, 0, 0, 0, 1, 0, 1, 0, 1],
    normals: Array(3).fill([SQRT1_2, SQRT1_2, 0]).flat(),
  };
  const { normals } = await readNode({ scale: [-2, 1, 1] }, slope);
  assertClose(normals.data.subarray(0, 3), [-1 / Math.sqrt(5), 2 / Math.sqrt(5), 0]);
});

test('a translation in the millions keeps its millimetres', async () => {
  const { origin, positions } = await readNode({ translation: [4_500_000.001, 0, 0], scale: [0.002, 1, 1] });
  assertClose(
    [0, 3].map((i) => origin[0] + positions[i]),
    [4_500_000.001, 4_500_000.003],
  );
  assert.equal((await readNode({ translation: [100, 0, 0] })).origin, undefined);
});

test('only the chosen scene shows, or every root where there is no scene, but no hidden node', async () => {
  const heights = async (fields) => {
    const { positions } = await readWritten((w) => {
      const mesh = w.mesh(w.primitive(TRIANGLE));
      for (const z of [1, 2]) w.add('nodes', { mesh, translation: [0, 0, z] });
      w.add('nodes', { mesh, extensions: { KHR_node_visibility: { visible: false } } });
      Object.assign(w.json, fields);
    });
    return [...positions.filter((_, i) => i % 9 === 2)];
  };
  assert.deepEqual(await heights({ scene: 1, scenes: [{ nodes: [0] }, { nodes: [1] }] }), [2]);
  assert.deepEqual(await heights({}), [1, 2]);
});

test('a skinned mesh stands where its joints put it, whatever its own node says', async () => {
  const { positions } = await readWritten((w) => {
    const joint = w.add('nodes', { translation: [0, 2, 0] });
    w.root({ children: [joint], translation: [0, 0, 7] });
    const skin = w.add('skins', {
      joints: [joint],
      inverseBindMatrices: w.accessor(new Float32Array(moveBy(0, -2, 0)), 16),
    });
    w.root({ mesh: w.mesh(w.primitive(TRIANGLE)), skin, translation: [50, 0, 0] });
  });
  assert.deepEqual([...positions], [0, 0, 7, 1, 0, 7, 0, 1, 7]);
});

test('a morphed mesh shows its base shape', async () => {
  const { positions } = await readWritten((w) => {
    const targets = [{ POSITION: w.accessor(new Float32Array(9).fill(5), 3) }];
    w.root({ mesh: w.mesh(w.primitive(TRIANGLE, { targets })), weights: [1] });
  });
  assert.deepEqual([...positions], TRIANGLE.positions);
});
