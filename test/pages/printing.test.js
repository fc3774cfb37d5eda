/* global kit */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { usePages } from './page.js';
import { contentsOf } from './pdf.js';
import { eventually, visit } from './visit.js';

const WIDTH = 200;
const COLORS = Array.from({ length: 20 }, (_, i) => `#${(0x20 + 8 * i).toString(16)}60c0`);

const KINDS = ['shape="cube"', 'shape="cube" show="vertex-numbers" camera-orbit="0 90 auto"'];
const HEAVY = 'shape="sphere" rows="200" columns="200"';

/** A figure of each colour, down a page of several sheets. */
const LONG_PAGE = COLORS.map(
  (color, i) =>
    `<p><mesh-view ${i === 15 ? HEAVY : KINDS[i % 2]} shading="unlit" color="${color}" style="width: ${WIDTH}px"></mesh-view></p>`,
).join('');

for (const [browser, flags] of Object.entries({ 'with WebGL': [], 'without WebGL': ['--disable-3d-apis'] })) {
  describe(`Chromium ${browser}`, () => {
    const pages = usePages({ flags });

    it('prints every loaded element, seen or not, as vectors or at 288 pixels an inch', async () => {
      const page = await visit(pages, LONG_PAGE);
      const hasWebGL = await page.evaluate(() => !!document.createElement('canvas').getContext('webgl2'));
      assert.equal(hasWebGL, !flags.length);
      // Not `ready`, which would draw them.
      await eventually(() => page.$$eval('mesh-view', (views) => views.every((view) => view.stats)));
      const { images, fills, erases } = contentsOf(await page.pdf());
      const isSharp = (color) =>
        fills.has(color) || images.some(({ center, width }) => center === color && width >= 3 * WIDTH);
      assert.deepEqual(
        COLORS.filter((color) => !isSharp(color)),
        [],
      );

      assert.equal(erases, false, 'a canvas erases what lies under it');

      const first = () => page.$eval('mesh-view', (view) => kit.pixelsOf(view).summary);
      await eventually(
        async () => (({ width, center }) => [width, center])(await first()),
        [WIDTH, [0x20, 0x60, 0xc0, 255]],
      );
    });

    it('turns a small mesh and a large one under the mouse, and picks from them', async () => {
      const page = await visit(pages, '<mesh-view id="view" shape="knot" show="edges"></mesh-view>', {
        reducedMotion: 'reduce',
      });
      const picture = () => page.evaluate(() => kit.pixelsOf(window.view).summary.checksum);
      for (const size of [{}, { shape: 'sphere', rows: 250, columns: 200, color: 'rainbow' }]) {
        assert.equal(
          await page.evaluate((size) => kit.outcome(Object.assign(window.view, size)), size),
          'drawn',
        );
        const before = await picture();
        await page.mouse.move(200, 150);
        await page.mouse.down();
        await page.mouse.move(260, 150, { steps: 3 });
        await eventually(async () => (await picture()) !== before);
        await page.mouse.up();
      }
      assert.ok(await page.evaluate(() => window.view.pick(200, 150)));
      assert.deepEqual(page.errors, []);
    });
  });
}
