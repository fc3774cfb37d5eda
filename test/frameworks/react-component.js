/* global app */
import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { test } from 'node:test';
import { succeeds } from '../packaging/project.js';
import { assertDrawn, statsOf } from '../packaging/visits.js';

const TRIANGLE = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };

/** The events that the app has heard, once there are `count` and a reload has had its chance to add more. */
async function heard(page, count) {
  await page.waitForFunction((count) => app.heard?.length >= count, count);
  return page.evaluate(async () => {
    for (let round = 0; round < 5; round++) {
      await app.ref.current.ready.catch(() => {});
      await new Promise(requestAnimationFrame);
    }
    return app.heard;
  });
}

/** Tests `mesh-view/react` in StrictMode, from a server's markup on, with React's warnings as errors. */
export function testComponent(project, { visitFolder }, major) {
  cpSync('test/frameworks/hydrated', project.root, { recursive: true });
  const onServer = (props) => succeeds(project.node('server.js', JSON.stringify(props)));

  /** A page whose element is defined, and which React has not hydrated yet. */
  async function open(props) {
    const outdir = project.path('hydrated');
    await build({ entryPoints: [project.path('client.js')], bundle: true, outdir });
    const markup = `<!doctype html><main>${await onServer(props)}</main><script src="client.js"></script>`;
    const page = await visitFolder(outdir, { routes: { '/': markup } });
    assert.equal(parseInt(await page.evaluate(() => app.version)), major);
    return page;
  }
  const hydrate = (page, props) => page.evaluate((props) => app.hydrate(() => props), props);
  const render = (page, props) => page.evaluate((props) => app.render(() => props), props);

  test('a server writes every prop that an attribute can spell, and no warning', async () => {
    const props = { rows: 8, spin: true, locked: false, cameraOrbit: '0 90', range: [0, 2], mesh: TRIANGLE };
    assert.equal(
      await onServer({ ...props, crossOrigin: 'anonymous', className: 'wide', hidden: false }),
      '<mesh-view rows="8" spin="" camera-orbit="0 90" range="0,2" crossorigin="anonymous" class="wide"></mesh-view>',
    );
  });

  test('a mesh draws before hydration, and its load is heard once after it', async () => {
    const page = await open({ src: '/bracket.stl' });
    await assertDrawn(page);
    await hydrate(page, { src: '/bracket.stl' });
    assert.deepEqual(await heard(page, 1), ['load']);
    assert.deepEqual(page.errors, []);
  });

  test('an error from before hydration is heard once after it', async () => {
    const page = await open({ src: '/missing.stl' });
    await assert.rejects(statsOf(page), /404/);
    await hydrate(page, { src: '/missing.stl' });
    assert.deepEqual(await heard(page, 1), ['error']);
    assert.deepEqual(page.errors, []);
  });

  test('hydration leaves a lazy element far down the page unloaded', async () => {
    const props = { src: '/bracket.stl', loading: 'lazy', style: { marginTop: 20_000 } };
    const page = await open(props);
    await hydrate(page, props);
    await page.waitForLoadState('networkidle');
    assert.equal(await page.evaluate(() => app.ref.current.stats), null);
    await page.locator('mesh-view').scrollIntoViewIfNeeded();
    assert.deepEqual(await heard(page, 1), ['load']);
  });

  test('hydration sets objects and listeners, and rendering again reloads nothing', async () => {
    const props = { mesh: TRIANGLE, values: [0, 1, 2] };
    const page = await open(props);
    await hydrate(page, props);
    assert.deepEqual(await heard(page, 1), ['load']);
    await page.locator('mesh-view').click();
    assert.deepEqual(await heard(page, 2), ['load', 'pick']);
    await render(page, props);
    assert.deepEqual(await heard(page, 3), ['load', 'pick', 'load']);
    assert.deepEqual(page.errors, []);
  });

  test('an inline list with a bad file fails once, not on every render', async () => {
    const page = await open({});
    await page.evaluate(() => {
      const file = new File([], 'nothing.stl');
      return app.hydrate(() => ({ src: [file] }));
    });
    assert.deepEqual(await heard(page, 1), ['error']);
  });

  test('a dropped prop goes back to its default', async () => {
    const props = {
      mesh: TRIANGLE,
      values: [0, 1, 2],
      rows: 5,
      spin: true,
      fieldOfView: 50,
      shading: 'flat',
    };
    const page = await open(props);
    await hydrate(page, props);
    await render(page, { shape: 'cube' });
    assert.equal((await statsOf(page)).faces, 6);
    const left = await page.evaluate(
      (names) => names.filter((name) => app.ref.current[name]),
      Object.keys(props),
    );
    assert.deepEqual(left, []);
    assert.deepEqual(page.errors, []);
  });

  test('src changes between a URL and a File, either way', async () => {
    const page = await open({ src: '/bracket.stl' });
    await hydrate(page, { src: '/bracket.stl' });
    await page.evaluate(() => {
      const file = new File(['v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n'], 'triangle.obj');
      app.render(() => ({ src: file }));
    });
    assert.equal((await statsOf(page)).faces, 1);
    await render(page, { src: '/bracket.stl' });
    assert.equal((await statsOf(page)).faces, 12);
  });
}
