import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { usePages } from './page.js';

describe('a script fetched under a query, which its chunks then import a second time', () => {
  const pages = usePages();

  it('gives the same picture, on screen and as a file', async () => {
    const pictures = [];
    for (const query of ['', '?v=2']) {
      pages.server.routes['/query.html'] =
        `<!doctype html><script type="module" src="/dist/mesh-view.min.js${query}"></script>
        <mesh-view shape="pipe" texture="checker" show="edges axes" section="z 50%"></mesh-view>`;
      const page = await pages.open('/query.html');
      const file = await page.$eval('mesh-view', async (view) => {
        await view.ready;
        return [...new Uint8Array(await (await view.toBlob()).arrayBuffer())];
      });
      pictures.push([await page.screenshot(), Buffer.from(file)]);
    }
    assert.ok(pictures[0][0].equals(pictures[1][0]), 'on screen');
    assert.ok(pictures[0][1].equals(pictures[1][1]), 'as a file');
  });
});
