/* global kit */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LARGE_FILES } from './large-files.js';
import { usePages } from './page.js';
import { chunkPath, eventually, stalled, tamperWithWorkers, visit } from './visit.js';

const pages = usePages();

/** A page with three sound elements, of which the last is on the shared context. */
async function visitCrowd() {
  Object.assign(pages.server.routes, LARGE_FILES);
  const page = await visit(pages);
  await page.evaluate(async () => {
    window.gpu = await import('/test/pages/in-page/census.js');
    window.others = await kit.crowd(1);
    window.view = kit.mount();
  });
  return page;
}

const change = (page, properties) =>
  page.evaluate((properties) => kit.outcome(Object.assign(window.view, properties)), properties);

async function assertOthersUntouched(page) {
  assert.deepEqual(await page.evaluate(() => kit.stillDraw(window.others)), [true, true, true]);
  assert.deepEqual(page.errors, []);
}

function crash(event) {
  if (!event.data.inputs) return;
  event.stopImmediatePropagation();
  throw new Error('a crash');
}

/** From now on, a large typed array fails as the engine fails one that there is no memory for. */
function exhaustMemory() {
  const real = Uint32Array;
  const construct = (type, inputs) => new type(...(inputs[0] > 20_000 ? [2 ** 44] : inputs));
  globalThis.Uint32Array = new Proxy(real, { construct });
  globalThis.freeMemory = () => (globalThis.Uint32Array = real);
}

describe('a lost context', () => {
  it('is replaced when it is the shared one', async () => {
    const page = await visitCrowd();
    assert.equal(await change(page, { shape: 'cube', texture: 'checker' }), 'drawn');
    const [before, after] = await page.evaluate(async () => {
      const before = kit.pixelsOf(window.view).summary;
      const shared = window.gpu.liveContexts().find(({ canvas }) => !canvas.isConnected);
      shared.getExtension('WEBGL_lose_context').loseContext();
      for (const shading of ['flat', 'auto']) await Object.assign(window.view, { shading }).ready;
      return [before, kit.pixelsOf(window.view).summary];
    });
    assert.deepEqual(after, before);
    await assertOthersUntouched(page);
  });

  it('is an error in the one element whose mesh loses it every time', async () => {
    const page = await visitCrowd();
    await page.evaluate(() => {
      window.losses = 0;
      // The cube's 36 corners. Bounded, so that an element which never gives up cannot hang the test.
      kit.spy(WebGL2RenderingContext.prototype, 'drawElements', (gl, result, mode, corners) => {
        if (corners === 36 && window.losses++ < 12) gl.getExtension('WEBGL_lose_context').loseContext();
      });
    });
    assert.match(await change(page, { shape: 'cube' }), /^memory: /);
    await assertOthersUntouched(page);
  });
});

describe('running out of memory', () => {
  it('in the page is an error in that element alone', async () => {
    const page = await visitCrowd();
    await page.evaluate(exhaustMemory);
    assert.match(await change(page, { rows: 100, columns: 100 }), /^memory: out of memory/);
    await page.evaluate(() => void globalThis.freeMemory());
    await assertOthersUntouched(page);
    assert.equal(await change(page, { rows: 101 }), 'drawn');
  });

  it('in the worker is an error in that element alone', async (test) => {
    const page = await visitCrowd();
    const mend = tamperWithWorkers(test, pages.server, exhaustMemory);
    assert.match(await change(page, { src: '/plain.stl' }), /^memory: .*plain\.stl.*out of memory/);
    await assertOthersUntouched(page);
    await mend(page);
    assert.equal(await change(page, { src: '/plain.stl' }), 'drawn');
  });

  const LARGE = { shape: 'torus', rows: 200, columns: 250 };

  /** What comes of a change during which each of a GPU call runs out of memory. A large mesh must draw after it. */
  async function changeOnFullGpu(call, properties) {
    const page = await visitCrowd();
    // As in the specification, the call raises a flag that stays until it is read.
    await page.evaluate((call) => {
      const { prototype } = WebGL2RenderingContext;
      const { getError } = prototype;
      const flagged = new WeakSet();
      window.freeMemory = kit.spy(prototype, call, (gl) => flagged.add(gl));
      prototype.getError = function () {
        return flagged.delete(this) ? this.OUT_OF_MEMORY : getError.call(this);
      };
    }, call);
    const outcome = await change(page, properties);
    await page.evaluate(() => void window.freeMemory());
    assert.equal(await page.evaluate((large) => kit.outcome(kit.mount(large)), LARGE), 'drawn');
    await assertOthersUntouched(page);
    return outcome;
  }

  it('on the GPU, under a large mesh, is an error in that element alone', async () => {
    assert.match(await changeOnFullGpu('bufferData', LARGE), /^memory: .*GPU/);
  });

  it('on the GPU, under a texture, is an error in that element alone', async () => {
    assert.match(
      await changeOnFullGpu('generateMipmap', { shape: 'cube', texture: 'checker' }),
      /^memory: .*GPU/,
    );
  });

  it('on the GPU, under a small mesh, is not blamed on the next large one', async () => {
    await changeOnFullGpu('bufferData', { shape: 'cube' });
  });
});

describe('a worker that crashes', () => {
  it('is an error in its element, and the next one works', async (test) => {
    const page = await visitCrowd();
    const mend = tamperWithWorkers(test, pages.server, crash);
    assert.match(await change(page, { src: '/plain.stl' }), /^memory: .*worker/);
    await assertOthersUntouched(page);
    await mend(page);
    assert.equal(await change(page, { src: '/plain.stl' }), 'drawn');
  });

  it('while it waits for a download is not given the file', async (test) => {
    const page = await visitCrowd();
    const mend = tamperWithWorkers(
      test,
      pages.server,
      `(event) => { if (!event.data.inputs) throw new Error('a crash') }`,
    );
    const file = pages.server.routes['/plain.stl'];
    const crashed = page
      .waitForEvent('worker')
      .then((worker) => new Promise((closed) => worker.on('close', closed)));
    pages.server.routes['/slow.stl'] = async (request, response) => {
      response.writeHead(200, { 'content-length': file.length }).write(file.subarray(0, 100));
      await crashed;
      response.end(file.subarray(100));
    };
    assert.equal(await change(page, { src: '/slow.stl' }), 'drawn');
    await mend(page);
  });

  it('fails one call of inspect, and not the next', async (test) => {
    const page = await visitCrowd();
    const mend = tamperWithWorkers(
      test,
      pages.server,
      `(event) => event.data.name === 'inspect' && (${crash})(event)`,
    );
    assert.equal(await change(page, { src: '/plain.stl' }), 'drawn');
    const inspect = () =>
      page.evaluate(() =>
        window.view.inspect().then(
          ({ watertight }) => watertight,
          ({ code }) => code,
        ),
      );
    assert.equal(await inspect(), 'memory');
    await mend(page);
    assert.equal(await inspect(), true);
  });
});

describe('a lazy chunk that fails to load', () => {
  function withhold(test, chunk) {
    const path = chunkPath(chunk);
    pages.server.routes[path] = (request, response) => response.writeHead(503).end();
    test.after(() => delete pages.server.routes[path]);
  }

  const NEEDED_BY = {
    'read-obj': { src: '/test/fixtures/cases/concave.obj' },
    'read-3mf': { src: '/zipped.3mf' },
    'texture-attribute': { texture: 'checker' },
    controls: { controls: true },
  };
  for (const [chunk, properties] of Object.entries(NEEDED_BY)) {
    it(`is a network error in the element that needs ${chunk}, until it no longer does`, async (test) => {
      withhold(test, chunk);
      const page = await visitCrowd();
      assert.match(await change(page, { shape: 'cube', ...properties }), /^network: /);
      await assertOthersUntouched(page);
      assert.equal(await change(page, { src: null, texture: null, controls: false }), 'drawn');
    });
  }

  it('rejects an export with a network error, and leaves the picture', async (test) => {
    withhold(test, 'vector');
    const page = await visitCrowd();
    assert.equal(await page.evaluate(() => window.others[0].toSVG().catch(({ code }) => code)), 'network');
    await assertOthersUntouched(page);
  });

  it("costs only speed where it is the worker's script", async (test) => {
    withhold(test, 'worker');
    assert.equal(await change(await visitCrowd(), { src: '/plain.stl' }), 'drawn');
  });
});

describe('a change of src', () => {
  const start = (page, properties) =>
    page.evaluate((properties) => void Object.assign(window.view, properties), properties);
  const SMALL = { src: '/test/fixtures/cases/concave.obj' };

  for (const [what, path] of Object.entries({ model: '/slow.obj', 'side file': '/slow.mtl' })) {
    it(`aborts the download of a ${what}`, async () => {
      const page = await visitCrowd();
      const route = stalled('# ');
      const model = `mtllib slow.mtl\nusemtl a\n${await page.evaluate(() => kit.TRIANGLE)}`;
      Object.assign(pages.server.routes, { '/slow.obj': model, [path]: route });
      await start(page, { src: '/slow.obj' });
      await eventually(() => route.open, 1);
      assert.equal(await change(page, SMALL), 'drawn');
      await eventually(() => route.open, 0);
      await assertOthersUntouched(page);
    });
  }

  const JOBS = { load: {}, overlays: { show: 'edges' }, inspect: { section: 'x 50%' } };
  for (const [job, properties] of Object.entries(JOBS)) {
    it(`ends the worker that is busy with ${job}`, async (test) => {
      const page = await visitCrowd();
      const neverAnswer = `(event) => event.data.name === '${job}' && (event.stopImmediatePropagation(), fetch('/busy'))`;
      tamperWithWorkers(test, pages.server, neverAnswer);
      await start(page, { src: '/plain.stl', ...properties });
      await eventually(() => pages.server.requests.includes('/busy'));
      assert.equal(await change(page, SMALL), 'drawn');
      await eventually(() => page.workers().length, 0);
    });
  }

  it('is like a removal, which also aborts the download', async () => {
    const page = await visitCrowd();
    const route = (pages.server.routes['/slow.obj'] = stalled('# '));
    await start(page, { src: '/slow.obj' });
    await eventually(() => route.open, 1);
    await page.evaluate(() => window.view.remove());
    await eventually(() => route.open, 0);
  });
});
