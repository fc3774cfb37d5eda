/* global kit */
import { describe, it } from 'node:test';
import { usePages } from './page.js';
import { eventually, visit } from './visit.js';

describe('a crash of the GPU process', () => {
  // These put 2D canvases on the GPU too, as they are on most machines.
  const pages = usePages({ flags: ['--ignore-gpu-blocklist', '--enable-gpu-rasterization'] });

  it('is followed, unasked, by a new picture in every element', async () => {
    const page = await visit(pages);
    await page.evaluate(async () => {
      window.views = await kit.crowd(1);
      window.lost = new Set();
      for (const view of window.views) {
        for (const type of ['contextlost', 'webglcontextlost'])
          view.shadowRoot.addEventListener(type, () => window.lost.add(view), true);
      }
    });
    await (await pages.browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
    await eventually(() => page.evaluate(() => window.lost.size), 3);
    await eventually(() => page.evaluate(() => window.views.map(kit.isPainted)), [true, true, true]);
  });
});
