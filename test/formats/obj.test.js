import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAttribute, assertRefused, read } from './reading.js';

/** A floor and a wall that meet along the Y axis, facing +Z and +X. */
const VERTICES = 'v 0 0 0\nv 0 1 0\nv 1 0 0\nv 0 0 1\n';
const [FLOOR, WALL] = ['f 1 3 2\n', 'f 1 2 4\n'];
const [X, Z, NONE] = [
  [1, 0, 0],
  [0, 0, 1],
  [0, 0, 0],
];
const BETWEEN = [Math.SQRT1_2, 0, Math.SQRT1_2];

describe('OBJ', () => {
  it('keeps polygons, counts from 1, and has nothing that the file does not', async () => {
    const { positions, ...rest } = await read(`o one\n${VERTICES}s off\n${FLOOR}f 1 2 3 4\n${WALL}`);
    assert.equal(positions.length, 12);
    assert.deepEqual(rest, {
      indices: Uint32Array.of(0, 2, 1, 0, 1, 2, 3, 0, 1, 3),
      offsets: Uint32Array.of(0, 3, 7, 10),
      firstNumber: 1,
    });
  });

  it('counts negative indices back from the line, and lets a face come before its vertices', async () => {
    const { indices } = await read(`f 5 1 2\n${VERTICES}f -1 -2 -4\nv 1 1 1\nf -1 -2 -4\n`, {
      name: 'a.obj',
    });
    assert.deepEqual([...indices], [4, 0, 1, 3, 2, 0, 4, 3, 1]);
  });

  it('stores UVs per vertex where corners agree, with V from the top', async () => {
    const { uvs } = await read(`${VERTICES}vt 0.25 1 0\nvt 0.5\nvt 0.25 1\nf 1/1 3/2 2/2\nf 1/3 2/-2 4/1\n`);
    assertAttribute(uvs, 'vertex', [0.25, 0, 0.5, 1, 0.5, 1, 0.25, 0]);
  });

  it('stores normals per corner where they differ, with zeros where there are none', async () => {
    const { normals, uvs } = await read(
      `${VERTICES}vn 1 0 0\nvn nan nan nan\n${FLOOR}f 1//1 2//1 4//2\n${FLOOR}`,
    );
    assertAttribute(normals, 'corner', [NONE, NONE, NONE, X, X, NONE, NONE, NONE, NONE]);
    assert.equal(uvs, undefined);
  });

  it('follows corners that each have the next normal, and those that then leave that order', async () => {
    const normals = `${VERTICES}vn 1 0 0\nvn 0 0 1\nvn 0 0 1\nvn 1 0 0\nvn 1 0 0\n`;
    const inOrder = 'f 1//1 3//2 2//3\n';
    const normalsOf = async (faces) => (await read(normals + inOrder + faces)).normals;
    assertAttribute(await normalsOf('f 1//4 2//1 4//2\n'), 'corner', [X, Z, Z, X, X, Z]);
    assertAttribute(await normalsOf('f 1 2//5 4\n'), 'corner', [X, Z, Z, NONE, X, NONE]);
    assertAttribute(await normalsOf(`f 1//4 2//5\n${WALL}`), 'corner', [X, Z, Z, NONE, NONE, NONE]);
  });

  it('ignores references to UVs and normals in a file without any', async () => {
    assert.deepEqual(await read(`${VERTICES}f 1/1/1 3/-1/ 2/0/7\n`), await read(VERTICES + FLOOR));
  });

  it('averages normals within a smoothing group', async () => {
    const { normals } = await read(`${VERTICES}s 1\n${FLOOR}s 2\ns 1\n${WALL}`);
    assertAttribute(normals, 'vertex', [BETWEEN, BETWEEN, Z, X]);
  });

  it('keeps the edge between two smoothing groups sharp', async () => {
    const { normals } = await read(`${VERTICES}s 16777216\n${FLOOR}s 16777217\n${WALL}`);
    assertAttribute(normals, 'corner', [Z, Z, Z, X, X, X]);
  });

  it('gives no normals under `s off`, and prefers `vn` to a group', async () => {
    const { normals } = await read(`${VERTICES}vn 0 1 0\ns 1\nf 1//1 3 2\ns off\n${WALL}`);
    assertAttribute(normals, 'corner', [[0, 1, 0], Z, Z, NONE, NONE, NONE]);
  });

  it('smooths a corner without `vn` in a file whose loose edges have one', async () => {
    const { normals } = await read(`${VERTICES}vn 1 0 0\ns 1\nf 1//1 4//1\nf 1//1 3//1 2\n`);
    assertAttribute(normals, 'corner', [X, X, Z]);
  });

  it('reads vertex colours as fractions or bytes, and a weight as neither', async () => {
    const expected = [0, 0, 0, 0, 255, 51, 0, 255, 0, 0, 0, 0];
    for (const color of ['1 0.2 0', '255 51 0', '1 0.2 0 1']) {
      assertAttribute(
        (await read(`v 0 0 0\nv 0 1 0 ${color}\nv 1 0 0 1.0\nf 1 2 3\n`)).colors,
        'vertex',
        expected,
      );
    }
  });

  it('makes a part of each group', async () => {
    const { parts } = await read(
      `${VERTICES}${FLOOR}o thing\ng left wall\n${WALL}g left wall\n${WALL}g unused\n`,
    );
    assert.deepEqual(parts, [
      { firstFace: 0, faceCount: 1 },
      { name: 'left wall', firstFace: 1, faceCount: 2 },
    ]);
  });

  it('reads vertices alone as points, with their normals', async () => {
    const { indices, normals } = await read('vn 1 0 0\nv 1 2 3\nvn 0 0 1\nv 4 5 6\n');
    assert.equal(indices.length, 0);
    assertAttribute(normals, 'vertex', [X, Z]);
  });

  it('passes over lines, and faces that are only an edge', async () => {
    const faces = 'vt 0 0\nf 1/1 3/1 2/1\n';
    assert.deepEqual(await read(`${VERTICES}l 1 2\nf 1/1 4/1\n${faces}`), await read(VERTICES + faces));
  });

  it('names the line of a reference that cannot be right', async () => {
    for (const [face, code, message] of [
      ['f 1 2 5', 'invalid', /^line 6: face uses vertex 5, but there are 4$/],
      ['f 1 2 -5', 'invalid', /^line 6: face uses vertex -5/],
      ['f 1//1 2//1 3//2', 'invalid', /^line 6: face uses normal 2, but there are 1$/],
      ['f 0 1 2', 'syntax', /^line 6: expected a vertex number, counted from 1, but found "0"/],
      ['f 1 2 3.5', 'syntax', /^line 6: .*"3.5"/],
    ]) {
      await assertRefused(`${VERTICES}vn 0 0 1\n${face}\n${FLOOR}`, code, message);
    }
  });

  it('is truncated where a line or the lack of faces shows it', async () => {
    const ends = [
      'v',
      'v 1 2',
      'v 1 2 -',
      'v 1 2 3e',
      'v 1 2 3 0.5 0',
      'vn 0 0',
      'f',
      'f 1 2',
      'f 1 2 3 \\\n',
      'f 1/1 2/1 3/',
      'f 1//1 2//1 3',
    ];
    for (const end of ends)
      await assertRefused(VERTICES + FLOOR + end, 'truncated', /^line [67]: .*truncated/);
    for (const file of [
      `${VERTICES}vt 0 0\n`,
      `${VERTICES}vn 0 0 1\n`,
      `mtllib a.mtl\n${VERTICES}v 1 1 0.1`,
      `# Faces: 2\n${VERTICES}`,
      `# Faces: 2\n${VERTICES}f 1 3 2`,
    ]) {
      await assertRefused(file, 'truncated', /truncated/);
    }
    assert.equal((await read(`# Faces: 2\n${VERTICES}${FLOOR}`)).indices.length, 3);
  });

  it('refuses to show the control points of a free-form surface', () =>
    assertRefused(`${VERTICES}cstype bspline\nsurf 0 1 0 1 1 2 3 4\nend\n`, 'unsupported', /free-form/));
});
