/* global kit */
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../scripts/static-server.mjs';
import { pixelsOf } from './in-page/pixels.js';
import { LARGE_FILES, LARGE_TRIANGLES } from './large-files.js';
import { usePages } from './page.js';
import { visit } from './visit.js';

const headers = {};
const pages = usePages({ headers });

/** Between them, these need every lazy part of the element but the readers. */
const EVERYTHING = [
  { shape: 'pipe', controls: true, values: 'y', section: 'x 50%', show: 'edges vertex-numbers problems' },
  { shape: 'cube', texture: 'checker', color: '#f008' },
  { src: '/embedded.gltf' },
];

async function assertDoesEverything(page) {
  const found = await page.evaluate(async (settings) => {
    const views = settings.map((properties) => kit.mount(properties));
    const outcomes = await Promise.all(views.map(kit.outcome));
    const [view] = views;
    const { watertight } = await view.inspect();
    return [
      outcomes,
      watertight,
      (await view.toBlob()).type,
      (await view.toSVG()).slice(0, 4),
      view.offsetHeight,
    ];
  }, EVERYTHING);
  assert.deepEqual(found, [['drawn', 'drawn', 'drawn'], true, 'image/png', '<svg', 90]);
  assert.deepEqual(page.errors, []);
}

/** What comes of each large file, and whether any worker was given a job. */
function showLargeFiles(page) {
  return page.evaluate(async (paths) => {
    const found = { inWorker: false };
    kit.spy(Worker.prototype, 'postMessage', () => (found.inWorker = true));
    const view = kit.mount();
    for (const src of paths) found[src] = await kit.outcome(Object.assign(view, { src }));
    return found;
  }, Object.keys(LARGE_FILES));
}

const ALL_DRAWN = Object.fromEntries(Object.keys(LARGE_FILES).map((path) => [path, 'drawn']));

function serveModels() {
  const data = Buffer.from(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0).buffer).toString('base64');
  const embedded = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: `data:;base64,${data}`, byteLength: 36 }],
  };
  Object.assign(pages.server.routes, LARGE_FILES, { '/embedded.gltf': JSON.stringify(embedded) });
}

describe('the script on another origin', () => {
  it('does everything, with its worker and its decoders', async (test) => {
    const cdn = await serve({ headers: { 'access-control-allow-origin': '*' } });
    test.after(cdn.close);
    serveModels();
    pages.server.routes['/cdn.html'] =
      `<!doctype html><script type="module" src="${cdn.url}/dist/mesh-view.min.js"></script>`;
    const page = await visit(pages, '/cdn.html');
    assert.deepEqual(await showLargeFiles(page), { ...ALL_DRAWN, inWorker: true });
    await assertDoesEverything(page);
    assert.deepEqual(
      pages.server.requests.filter((path) => path.startsWith('/dist/')),
      [],
    );
  });
});

describe('a content security policy', () => {
  const WASM = "script-src 'self' 'wasm-unsafe-eval'";
  const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html";

  function visitUnder(test, ...directives) {
    headers['content-security-policy'] = ["default-src 'self'", ...directives].join('; ');
    test.after(() => delete headers['content-security-policy']);
    serveModels();
    return visit(pages);
  }

  it("of default-src 'self' with Trusted Types is never violated by a small mesh", async (test) => {
    const page = await visitUnder(test, TRUSTED_TYPES);
    await page.evaluate(() => {
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) => window.violations.push(event.violatedDirective));
    });
    await assertDoesEverything(page);
    // A violation of the test's own shows that the policy is in force, and is reported after any other.
    const violations = await page.evaluate(async () => {
      new Image().src = 'data:,';
      await new Promise((heard) => addEventListener('securitypolicyviolation', heard));
      return window.violations;
    });
    assert.deepEqual(violations, ['img-src']);
  });

  it("with 'wasm-unsafe-eval' loses nothing", async (test) => {
    assert.deepEqual(await showLargeFiles(await visitUnder(test, WASM)), { ...ALL_DRAWN, inWorker: true });
  });

  it('that forbids workers has large files read in place', async (test) => {
    const page = await visitUnder(test, WASM, "worker-src 'none'");
    assert.deepEqual(await showLargeFiles(page), { ...ALL_DRAWN, inWorker: false });
    assert.deepEqual(page.errors, []);
  });

  for (const [what, directives] of Object.entries({ alone: [], 'with Trusted Types': [TRUSTED_TYPES] })) {
    it(`of default-src 'self' ${what} loses only Draco and meshopt, whose errors name what to allow`, async (test) => {
      const page = await visitUnder(test, ...directives);
      const found = await showLargeFiles(page);
      assert.deepEqual([found['/plain.stl'], found['/zipped.3mf']], ['drawn', 'drawn']);
      assert.match(found['/draco.glb'], /^unsupported: draco\.glb.*Draco.*'wasm-unsafe-eval'/);
      assert.match(found['/meshopt.glb'], /^unsupported: meshopt\.glb.*meshopt.*'wasm-unsafe-eval'/i);
      assert.deepEqual(page.errors, []);
    });
  }
});

describe('the classic script', () => {
  it('shows shapes, inline models and picked files in a page opened from file://', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'mesh-view-'));
    test.after(() => rmSync(folder, { recursive: true }));
    for (const [path, bytes] of Object.entries(LARGE_FILES)) writeFileSync(join(folder, path), bytes);
    writeFileSync(
      join(folder, 'index.html'),
      `<!doctype html><script src="${pathToFileURL('dist/mesh-view.classic.js')}"></script>
      <mesh-view shape="knot" show="edges bounds" texture="checker" controls></mesh-view>
      <mesh-view><script type="model/obj">v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3</script></mesh-view>
      <mesh-view id="picked"></mesh-view><input type="file" onchange="picked.src = files">`,
    );
    const page = await pages.open('');
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    for (const path of Object.keys(LARGE_FILES)) {
      await page.setInputFiles('input[onchange]', join(folder, path));
      const triangles = await page
        .locator('#picked')
        .evaluate((view) => view.ready.then(() => view.stats.triangles));
      assert.equal(triangles, LARGE_TRIANGLES, path);
    }
    for (const view of await page.locator('mesh-view').all()) {
      await view.evaluate((view) => view.ready);
      const pixels = await view.evaluateHandle(pixelsOf);
      assert.ok(await pixels.evaluate(({ summary }) => summary.painted > 0.05));
    }
    assert.deepEqual(page.errors, []);
  });
});
