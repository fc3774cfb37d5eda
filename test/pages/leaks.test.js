/* global kit */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { serve } from '../../scripts/static-server.mjs';
import { LARGE_FILES } from './large-files.js';
import { usePages } from './page.js';
import { eventually, visit } from './visit.js';

/** Counts what lives in a page after a forced collection. */
async function watch(page) {
  const cdp = await page.context().newCDPSession(page);
  await page.evaluate(async () => void (window.gpu = await import('/test/pages/in-page/census.js')));
  const instancesOf = async (type) => {
    const objectGroup = 'census';
    const { result } = await cdp.send('Runtime.evaluate', { expression: `${type}.prototype`, objectGroup });
    const { objects } = await cdp.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
      objectGroup,
    });
    await cdp.send('Runtime.releaseObjectGroup', { objectGroup });
    return Number(/\d+/.exec(objects.description));
  };
  return async () => {
    await cdp.send('HeapProfiler.collectGarbage');
    return {
      elements: await instancesOf(`customElements.get('mesh-view')`),
      bitmaps: await instancesOf('ImageBitmap'),
      listeners: (await cdp.send('Memory.getDOMCounters')).jsEventListeners,
      workers: page.workers().length,
      ...(await page.evaluate(() => window.gpu.census())),
    };
  };
}

/** Mounts and removes elements of every kind: some at once, some while they load, and some once drawn. */
async function mountAndRemove(total) {
  const kinds = [
    { shape: 'cube', show: 'edges vertex-numbers' },
    { shape: 'cube', texture: '/picture.png' },
    { shape: 'cube', values: 'y', sync: 'group' },
    { shape: 'cube', section: 'x 50%', spin: true },
    { src: '/test/fixtures/cases/concave.obj', loading: 'lazy' },
    { src: new File([kit.TRIANGLE], 'a.obj'), color: '#f008' },
    { src: '/missing.stl' },
  ];
  for (let first = 0; first < total; first += 50) {
    const views = Array.from({ length: 50 }, (_, i) => kit.mount(kinds[(first + i) % kinds.length]));
    views.push(kit.mount({ shape: 'cube', controls: true }));
    if (first % 500 === 0) views.push(kit.mount(kit.HEAVY_SHAPE));
    for (const view of views) view.style.width = '40px';
    for (const view of views.splice(0, 15)) view.remove();
    await kit.frames(1);
    for (const view of views.splice(0, 15)) view.remove();
    await Promise.allSettled(views.map((view) => view.ready));
    for (const view of views) view.remove();
  }
}

/** Changes `src` on two elements, one on each kind of context, and lets every third change finish. */
async function changeSources(total) {
  const views = [...document.querySelectorAll('mesh-view')].slice(1);
  const sources = ['/textured.obj', new File([kit.TRIANGLE], 'a.obj'), '/missing.stl', '/plain.obj'];
  for (let i = 0; i < total; i++) {
    const view = views[i % 2];
    view.src = i % 250 < 2 ? '/plain.stl' : sources[(i >> 1) % sources.length];
    await (i % 3 ? view.updateComplete : view.ready.catch(() => {}));
  }
  for (const view of views) await Object.assign(view, { src: '/plain.obj' }).ready;
}

describe('a page that stays open', () => {
  const pages = usePages();

  /** Three elements stay, so that the shared context does too, and cannot hide a leak by going. */
  async function assertLeavesNothing(churn, warmUp) {
    const page = await visit(pages);
    const triangle = await page.evaluate(() => kit.TRIANGLE);
    Object.assign(pages.server.routes, LARGE_FILES, {
      '/picture.png': await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } }),
      '/plain.obj': triangle,
      '/textured.obj': `mtllib a.mtl\nusemtl a\nvt 0 0\n${triangle.replace('1 2 3', '1/1 2/1 3/1')}`,
      '/a.mtl': 'newmtl a\nmap_Kd picture.png\n',
    });
    const count = await watch(page);
    await page.evaluate(async () => void (await kit.crowd(1)));
    // The first round loads the chunks. Each resident has two buffers, and a texture for its edges.
    await page.evaluate(churn, warmUp);
    const atRest = { contexts: 3, buffers: 6, textures: 3, urls: 0, workers: 0 };
    let before;
    await eventually(
      async () => {
        const [previous, now] = [before, (before = await count())];
        assert.ok(now.elements >= 3);
        const { contexts, buffers, textures, urls, workers } = now;
        const steady = JSON.stringify(previous) === JSON.stringify(now);
        return { contexts, buffers, textures, urls, workers, elements: now.elements, steady };
      },
      { ...atRest, elements: 3, steady: true },
    );

    await page.evaluate(churn, 1000);
    await eventually(count, before);
    assert.deepEqual(page.errors, []);
  }

  it('is left as it was by 1,000 mounts and removals', () => assertLeavesNothing(mountAndRemove, 50));

  it('is left as it was by 1,000 changes of src', () => assertLeavesNothing(changeSources, 16));

  it('holds no context, worker or object URL once its last element has gone', async (test) => {
    // From another origin, the worker starts through an object URL.
    const cdn = await serve({ headers: { 'access-control-allow-origin': '*' } });
    test.after(cdn.close);
    pages.server.routes['/cdn.html'] =
      `<script type="module" src="${cdn.url}/dist/mesh-view.min.js"></script>`;
    const page = await visit(pages, '/cdn.html');
    const count = await watch(page);
    const before = await count();
    const worker = page.waitForEvent('worker', (worker) => worker.url().startsWith('blob:'));
    await page.evaluate(async () => void (await kit.crowd(2), await kit.show(kit.HEAVY_SHAPE)));
    await worker;
    const { elements, contexts } = await count();
    assert.deepEqual([elements - before.elements, contexts], [5, 3]);
    await page.evaluate(() => document.body.replaceChildren());
    await eventually(count, before);
  });
});
