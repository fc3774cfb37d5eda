import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAttribute, assertRefused, BOX, join, read, toText } from './reading.js';
import { writePly } from './write-ply.js';

const ENCODINGS = ['ascii', 'binary_little_endian', 'binary_big_endian'];
const SETTERS = {
  char: 'Int8',
  uchar: 'Uint8',
  short: 'Int16',
  ushort: 'Uint16',
  int: 'Int32',
  uint: 'Uint32',
  float: 'Float32',
  double: 'Float64',
  int64: 'BigInt64',
  uint64: 'BigUint64',
};

/** Each element is its name, its properties as "type name" or "list type type name", and its rows. */
function ply(encoding, elements, comments = []) {
  const header = ['ply', `format ${encoding} 1.0`, ...comments.map((comment) => `comment ${comment}`)];
  const body = [];
  for (const [name, properties, rows] of elements) {
    header.push(`element ${name} ${rows.length}`, ...properties.map((property) => `property ${property}`));
    for (const row of rows) {
      row.forEach((cell, i) => {
        const [type, lengthType, itemType] = properties[i].split(' ');
        if (type !== 'list') body.push(encode(encoding, type, cell));
        else
          body.push(
            encode(encoding, lengthType, cell.length),
            ...cell.map((item) => encode(encoding, itemType, item)),
          );
      });
      if (encoding === 'ascii') body.push('\n');
    }
  }
  return join([...header, 'end_header\n'].join('\n'), ...body);
}

function encode(encoding, type, value) {
  if (encoding === 'ascii') return `${value} `;
  const setter = SETTERS[type];
  const view = new DataView(new ArrayBuffer(setter.match(/\d+/)[0] / 8));
  view[`set${setter}`](
    0,
    setter.startsWith('Big') ? BigInt(value) : value,
    encoding === 'binary_little_endian',
  );
  return view.buffer;
}

const XYZ = ['float x', 'float y', 'float z'];
const INDICES = 'list uchar int vertex_indices';
const SQUARE = [
  [0, 0, 0],
  [1, 0, 0],
  [1, 1, 0],
  [0, 1, 0],
];
const VERTICES = ['vertex', XYZ, SQUARE];
const withColumns = (properties, cells) => [
  'vertex',
  [...XYZ, ...properties],
  SQUARE.map((row) => [...row, ...cells]),
];
const times = (count, item) => Array(count).fill(item);

for (const encoding of ENCODINGS) {
  const readElements = (elements, comments, files) => read(ply(encoding, elements, comments), { files });

  describe(`PLY as ${encoding}`, () => {
    it('reads every scalar type, as a coordinate, a length and an index', async () => {
      for (const type of Object.keys(SETTERS)) {
        const far = type.startsWith('u') ? 200 : -100;
        const mesh = await readElements([
          ['vertex', [`${type} x`, `${type} y`, `${type} z`], [...SQUARE, [far, 0, 7]]],
          ['face', [`list ${type} ${type} vertex_index`], [[[0, 1, 4]], [[2, 3, 4]]]],
        ]);
        assert.deepEqual([...mesh.positions], [...SQUARE.flat(), far, 0, 7], type);
        assert.deepEqual([...mesh.indices], [0, 1, 4, 2, 3, 4], type);
      }
    });

    it('takes elements and properties in any order, and passes over those that it has no use for', async () => {
      const mesh = await readElements([
        [
          'face',
          ['list uchar short other', INDICES, 'ushort label'],
          [
            [[9], [0, 1, 2], 5],
            [[], [0, 1], 6],
            [[9, 9], [0, 1, 2, 3], 7],
          ],
        ],
        ['edge', ['int vertex1', 'int vertex2'], [[0, 1]]],
        [
          'vertex',
          ['float z', 'float quality', 'float y', 'uint label', 'float x'],
          SQUARE.map(([x, y, z], i) => [z, [0.5, NaN, -2, 1][i], y, i, x]),
        ],
      ]);
      assert.deepEqual([...mesh.positions], SQUARE.flat());
      assert.deepEqual(
        [[...mesh.indices], [...mesh.offsets]],
        [
          [0, 1, 2, 0, 1, 2, 3],
          [0, 3, 7],
        ],
      );
      assert.deepEqual(Object.keys(mesh.fields), ['quality', 'label', 'face_label']);
      assert.deepEqual(mesh.fields.quality, { per: 'vertex', data: Float32Array.of(0.5, NaN, -2, 1) });
      assertAttribute(mesh.fields.face_label, 'face', [5, 7]);
    });

    it('reads colours at any depth', async () => {
      for (const [type, prefix, cells, color] of [
        ['uchar', '', [1, 0, 1], [1, 0, 1, 255]],
        ['uchar', 'diffuse_', [255, 51, 0, 102], [255, 51, 0, 102]],
        ['uchar', '', [255, 51, 0, 0], [255, 51, 0, 255]],
        ['ushort', '', [65535, 13107, 0], [255, 51, 0, 255]],
        ['float', '', [1, 0.2, 0, 0.4], [255, 51, 0, 102]],
        ['double', '', [255, 51, 0], [255, 51, 0, 255]],
      ]) {
        const names = ['red', 'green', 'blue', 'alpha'].slice(0, cells.length);
        const mesh = await readElements([
          withColumns(
            names.map((name) => `${type} ${prefix}${name}`),
            cells,
          ),
        ]);
        assertAttribute(mesh.colors, 'vertex', times(4, color));
        assert.equal(mesh.fields, undefined);
      }
    });

    it("prefers the faces' colours to the vertices', unless they are all one", async () => {
      const rgb = ['uchar red', 'uchar green', 'uchar blue'];
      const colorsWith = async (blue) => {
        const faces = [
          'face',
          [INDICES, ...rgb],
          [
            [[0, 1, 2], 9, 9, 9],
            [[0, 2, 3], 9, 9, blue],
          ],
        ];
        return (await readElements([withColumns(rgb, [1, 2, 3]), faces])).colors;
      };
      assertAttribute(await colorsWith(0), 'face', [9, 9, 9, 255, 9, 9, 0, 255]);
      assertAttribute(await colorsWith(9), 'vertex', times(4, [1, 2, 3, 255]));
    });

    it('reads UVs per corner, and the texture that each face picks', async () => {
      const rows = [
        [[0, 1, 2], [0, 0, 1, 0, 1, 0.25], 1],
        [[0, 2, 3], [0, 1, 0, 1, 0.5, 1], 0],
      ];
      const { uvs, parts, fields } = await readElements(
        [VERTICES, ['face', [INDICES, 'list uchar float texcoord', 'int texnumber'], rows]],
        ['TextureFile my skin.png', 'texturefile C:\\scans\\b.jpg'],
        { 'my skin.png': 'first', 'b.jpg': 'second' },
      );
      assertAttribute(uvs, 'corner', [0, 1, 1, 1, 1, 0.75, 0, 0, 0, 0, 0.5, 0]);
      assert.deepEqual(
        parts.map((part) => [part.firstFace, part.faceCount, toText(part.texture.bytes)]),
        [
          [0, 1, 'second'],
          [1, 1, 'first'],
        ],
      );
      assert.equal(fields, undefined);
    });

    it('winds the triangles of strips alike, and drops those that only join them', async () => {
      const strips = [[[0, 1, 3, 2, -1, 3, 2, 0]], [[0, 0, 1, 2]]];
      const { indices } = await readElements([
        VERTICES,
        ['tristrips', ['list int int vertex_indices'], strips],
      ]);
      assert.deepEqual([...indices], [0, 1, 3, 3, 1, 2, 3, 2, 0, 1, 0, 2]);
    });

    it("leaves a depth camera's NaN out of a point cloud", async () => {
      const rows = [
        [1, 2, 3, 10],
        [NaN, NaN, NaN, 20],
        [4, 5, 6, 30],
      ];
      const mesh = await readElements([
        ['vertex', [...XYZ, 'float heat'], rows],
        ['face', [INDICES], []],
      ]);
      assert.deepEqual([[...mesh.positions], [...mesh.indices]], [[1, 2, 3, 4, 5, 6], []]);
      assertAttribute(mesh.fields.heat, 'vertex', [10, 30]);
    });

    it('keeps the detail of doubles through an origin', async () => {
      const rows = [
        [5412345.125, 0, 0],
        [5412345.126, 0, 0],
      ];
      const { positions, origin } = await readElements([
        ['vertex', ['double x', 'double y', 'double z'], rows],
      ]);
      assert.ok(Math.abs(origin[0] + positions[3] - 5412345.126) < 1e-8);
    });

    it('refuses a face whose vertex does not exist', async () => {
      for (const vertex of [4, -1]) {
        const file = ply(encoding, [VERTICES, ['face', [INDICES], [[[0, 1, vertex]]]]]);
        await assertRefused(file, 'invalid', new RegExp(`face uses vertex ${vertex}, but there are 4`));
      }
    });

    it('is truncated wherever it is cut', async () => {
      const bytes = writePly(BOX, { encoding });
      for (let length = 1; length < bytes.length - (encoding === 'ascii' ? 1 : 0); length++) {
        await assertRefused(bytes.subarray(0, length), 'truncated', /truncated/, { name: 'a.ply' });
      }
    });
  });
}

describe('a PLY header', () => {
  const box = toText(writePly(BOX, { encoding: 'ascii' }));

  it('ends with one line break, though a binary body begins with another', async () => {
    for (const ending of ['\n', '\r\n', '\r']) {
      const lines = [
        'ply',
        'format binary_big_endian 1.0',
        'element vertex 1',
        ...['x', 'y', 'z'].map((axis) => `property uint8 ${axis}`),
        'end_header',
        '',
      ];
      assert.deepEqual([...(await read(join(lines.join(ending), [10, 13, 32]))).positions], [10, 13, 32]);
    }
  });

  it('need not declare every column, nor have a line for each row', async () => {
    assert.deepEqual(await read(box.replace(/^\d \d \d$/gm, '$& 255 0 0')), BOX);
    assert.deepEqual(await read(box.replace(/(?<=^\d.*)\n/gm, ' ')), BOX);
  });

  it('is refused where it is wrong, with the line', async () => {
    await assertRefused(box.replace('float y', 'real y'), 'syntax', /^line 5: "real" is not a PLY type/);
    await assertRefused(box.replace('vertex 8', 'vertex -8'), 'syntax', /^line 3: .*"-8"/);
    await assertRefused(box.replace('ascii', 'binary_vax'), 'unsupported', /^line 2: .*binary_vax/);
    await assertRefused(box.replace('face 6', 'face 5'), 'syntax', /^line 23: .*more rows/);
    await assertRefused(box.replace('vertex_indices', 'corners'), 'invalid', /vertex_indices/);
  });
});
