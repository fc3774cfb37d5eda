/* global kit */
import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { describe, it } from 'node:test';
import { usePages } from './page.js';
import { eventually, stalled, visit } from './visit.js';

const GIB = 2 ** 30;

describe('the limits of an element', () => {
  const pages = usePages();
  const outcomeOf = async (properties) =>
    (await visit(pages)).evaluate((properties) => kit.outcome(kit.mount(properties)), properties);

  it('refuses a Content-Length past a gibibyte without waiting for the body, and hangs up', async () => {
    const route = stalled('solid');
    pages.server.routes['/huge.stl'] = (request, response) =>
      route(request, response.setHeader('content-length', GIB + 1));
    assert.match(await outcomeOf({ src: '/huge.stl' }), /^limit: huge\.stl.*1,073,741,825 bytes.*limit/);
    await eventually(() => route.open, 0);
  });

  it('hangs up on a download that never ends, at a gibibyte', async () => {
    const block = Buffer.alloc(2 ** 20, 'v 0 0 0\n');
    let sent = 0;
    let closed = false;
    // It does end, well past the limit, so that an element which never hangs up fails the test.
    function* blocks() {
      for (; sent < 1.25 * GIB; sent += block.length) yield block;
    }
    pages.server.routes['/endless.obj'] = (request, response) =>
      Readable.from(blocks()).pipe(response.on('close', () => (closed = true)));
    assert.match(await outcomeOf({ src: '/endless.obj' }), /^limit: endless\.obj.*limit/);
    await eventually(() => closed);
    assert.ok(sent < 1.2 * GIB, `${sent} bytes`);
  });

  it('refuses a shape of more than 4,194,304 cells', async () => {
    assert.match(await outcomeOf({ rows: 2049, columns: 2048 }), /^limit: .*limit of 4,194,304/);
  });

  it('scales down a texture that is wider than the GPU takes', async () => {
    const page = await visit(pages);
    const sides = await page.evaluate(async () => {
      const gl = document.createElement('canvas').getContext('webgl2');
      const texture = URL.createObjectURL(await kit.halves(gl.getParameter(gl.MAX_TEXTURE_SIZE) + 100, 64));
      const view = await kit.show({ shape: 'plane', shading: 'unlit', cameraOrbit: '0 90 auto', texture });
      const { data, summary } = kit.pixelsOf(view);
      const middle = (summary.height / 2 + 0.5) * summary.width;
      return [middle - 15, middle + 15].map((pixel) => [...data.subarray(4 * pixel, 4 * pixel + 4)]);
    });
    assert.deepEqual(sides, [
      [255, 0, 0, 255],
      [0, 0, 255, 255],
    ]);
  });

  it('draws the face that uses vertex 65,535, which 16-bit indices would take for a restart', async () => {
    const page = await visit(pages);
    const outcome = await page.evaluate(() => {
      const positions = new Float32Array(3 * 65_536);
      positions.set([1, 0, 0, 0, 1, 0], 3 * 65_534);
      const indices = Uint16Array.from({ length: 65_538 }, (_, i) => (i < 65_535 ? i : i - 2));
      return kit.outcome(kit.mount({ mesh: { positions, indices } }));
    });
    assert.equal(outcome, 'drawn');
  });
});
