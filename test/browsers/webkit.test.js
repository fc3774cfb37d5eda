import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { serve } from '../../scripts/static-server.mjs';
import { LARGE_FILES, LARGE_TRIANGLES } from '../pages/large-files.js';
import { SCRIPT } from '../pages/page.js';
import { launchWebKit } from './webkit.js';

describe('WebKit', () => {
  let browser, server;
  before(async () => {
    server = await serve({ routes: { ...LARGE_FILES } });
    browser = await launchWebKit();
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });

  /** Each element's stats, the share of its canvas that is painted, and the pixel in the middle. */
  async function show(markup) {
    server.routes['/page.html'] = `<!doctype html>${SCRIPT}<body style="margin: 0">${markup}`;
    await browser.goto(`${server.url}/page.html`);
    return browser.evaluate(async () => {
      const { pixelsOf } = await import('/test/pages/in-page/pixels.js');
      const views = [...document.querySelectorAll('mesh-view')];
      await Promise.all(views.map((view) => view.ready));
      return views.map((view) => ({ ...view.stats, ...pixelsOf(view).summary }));
    });
  }

  it('lights a face by the cosine law, on contexts of its own and on the shared one', async () => {
    const plane = `<mesh-view shape="plane" color="#f80" light="0 3 4" camera-orbit="0deg 90deg auto" style="width: 100px"></mesh-view>`;
    const views = await show(plane.replace('100px', '400px') + plane.repeat(23));
    assert.equal(views.length, 24);
    for (const { center } of views) {
      const expected = [0.8 * 0xff, 0.8 * 0x88, 0, 255];
      assert.ok(
        center.every((byte, i) => Math.abs(byte - expected[i]) <= 1),
        `${center}`,
      );
    }
    const hasWebGL = () =>
      !!document.querySelector('mesh-view').shadowRoot.querySelector('canvas').getContext('webgl2');
    assert.ok(await browser.evaluate(hasWebGL));
  });

  it('reads large files of each packing', async () => {
    const paths = Object.keys(LARGE_FILES);
    const views = await show(paths.map((path) => `<mesh-view src="${path}"></mesh-view>`).join(''));
    assert.deepEqual(
      views.map(({ triangles, painted }) => [triangles, painted > 0.1]),
      paths.map(() => [LARGE_TRIANGLES, true]),
    );
    assert.ok(server.requests.some((path) => path.endsWith('worker.js')));
  });

  it('draws each kind of look, and exports it', async () => {
    const looks = [
      'texture="checker"',
      'values="y"',
      'section="x 50%"',
      'color="#08f8"',
      'show="edges vertex-numbers bounds"',
      'shading="wireframe"',
    ];
    const [plain, ...views] = await show(
      ['controls', ...looks].map((look) => `<mesh-view shape="torus" ${look}></mesh-view>`).join(''),
    );
    views.forEach(({ painted, checksum }, i) => {
      assert.ok(painted > 0.02, looks[i]);
      assert.notEqual(checksum, plain.checksum, looks[i]);
    });
    const exported = await browser.evaluate(async () => {
      const view = document.querySelector('[show]');
      const { width, height } = await createImageBitmap(await view.toBlob({ width: 200 }));
      return [width, height, /<path.*<text/s.test(await view.toSVG())];
    });
    assert.deepEqual(exported, [200, 150, true]);
  });

  it('turns for a drag and for a key', async () => {
    await show('<mesh-view shape="cube"></mesh-view>');
    const orbit = () =>
      browser.evaluate(() =>
        document.querySelector('mesh-view').getCamera().orbit.split(' ', 2).map(parseFloat),
      );
    const actions = [
      { type: 'pointerMove', x: 200, y: 150 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerMove', x: 230, y: 150 },
      { type: 'pointerUp', button: 0 },
    ];
    await browser.act({ type: 'pointer', id: 'mouse', actions });
    assert.ok((await orbit())[0] <= 10);
    const arrowUp = ['keyDown', 'keyUp'].map((type) => ({ type, value: '\uE013' }));
    await browser.act({ type: 'key', id: 'keyboard', actions: arrowUp });
    assert.equal((await orbit())[1], 75);
  });

  it('shows the cause of an error', async () => {
    await show('<mesh-view></mesh-view>');
    const text = await browser.evaluate(async () => {
      const view = Object.assign(document.querySelector('mesh-view'), { src: '/missing.stl' });
      await view.ready.catch(() => {});
      return view.shadowRoot.querySelector('[role=alert]').textContent;
    });
    assert.match(text, /missing\.stl.*404/);
  });
});
