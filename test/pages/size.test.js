import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { allReady, usePages } from './page.js';

const fixture = (name) => `/test/fixtures/${name}`;

/** An L-shaped polygon. */
const CORNERS = 'v 3 0 0\nv 3 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nv 0 0 0\n';

/** Of 50,000 triangles, all at the origin but the first: large enough to be read in a worker. */
function largeStl() {
  const bytes = Buffer.alloc(84 + 50 * 50_000);
  bytes.writeUInt32LE(50_000, 80);
  for (const at of [96, 112, 128]) bytes.writeFloatLE(1, at);
  return bytes;
}

const FILES = {
  '/plain.obj': `${CORNERS}f 1 2 3\n`,
  '/concave.obj': `mtllib paint.mtl\nusemtl red\n${CORNERS}f 1 2 3 4 5 6\n`,
  '/textured.obj': `mtllib paint.mtl\nusemtl wood\n${CORNERS}vt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n`,
  '/paint.mtl': 'newmtl red\nKd 1 0 0\nnewmtl wood\nmap_Kd wood.png\n',
  '/large.stl': largeStl(),
};

const BUDGETS = [
  ['a shape', 30_000, 'shape="torus" spin'],
  ['a binary STL', 36_000, `src="${fixture('cases/binary-header-says-solid.stl')}"`],
  ['an ASCII STL', 36_000, `src="${fixture('cases/capitals.stl')}"`],
  ['an STL that is read in a worker', 36_000, 'src="/large.stl"'],
  ['an OBJ', 36_000, 'src="/plain.obj"'],
  ['an OBJ with a texture', 36_000, 'src="/textured.obj"'],
  ['an OBJ with a material and a concave polygon', 36_000, 'src="/concave.obj"'],
];

describe('the size budget', () => {
  const pages = usePages();

  for (const [what, budget, attributes] of BUDGETS) {
    it(`shows ${what} with at most ${budget / 1000} kB of gzipped script`, async (test) => {
      const wood = await (await pages.open('')).screenshot({ clip: { x: 0, y: 0, width: 4, height: 4 } });
      Object.assign(pages.server.routes, FILES, { '/wood.png': wood });
      // The page reports in the moment of `load`, before any script that comes after the first picture.
      const { requests } = pages.server;
      const page = await pages.open(`<mesh-view ${attributes} onload="fetch('/shown')"></mesh-view>`);
      await allReady(page);
      while (!requests.includes('/shown')) await page.waitForTimeout(10);

      const scripts = new Set(
        requests.slice(0, requests.indexOf('/shown')).filter((path) => path.endsWith('.js')),
      );
      const size = [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(`.${path}`)).length, 0);
      test.diagnostic(`${size} bytes in ${scripts.size} files`);
      assert.ok(scripts.has('/dist/mesh-view.min.js'));
      assert.ok(size <= budget, `${size} bytes: ${[...scripts].join(', ')}`);
    });
  }
});
