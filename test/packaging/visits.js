import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serve } from '../../scripts/static-server.mjs';
import { createShape, triangulate } from '../../src/geometry/index.js';
import { writeStl } from '../formats/write-stl.js';

/** A file of 12 triangles. */
export const CUBE_STL = Buffer.from(writeStl(triangulate(createShape('cube'))));

/** Runs in the page: counts the element's `load` events, and the jobs that workers finish. */
function keepCounts() {
  window.counts = { loads: 0, workerJobs: 0 };
  document.addEventListener(
    'load',
    ({ target }) => target.localName === 'mesh-view' && window.counts.loads++,
    true,
  );
  window.Worker = class extends Worker {
    constructor(...inputs) {
      super(...inputs);
      this.addEventListener('message', ({ data }) => data.result && window.counts.workerJobs++);
    }
  };
}

/** A browser for the tests of one file. `page.errors` collects what a page throws or logs as an error. */
export function useVisits() {
  let browser;
  const opened = [];
  before(async () => (browser = await launchChrome()));
  afterEach(() => Promise.all(opened.splice(0).map((thing) => thing.close())));
  after(() => browser?.close());

  async function visit(url) {
    const page = Object.assign(await browser.newPage(), { errors: [] });
    opened.push(page);
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => page.errors.push(error.message));
    // The browser's own notes of a failed request have no arguments.
    page.on('console', (log) => log.type() === 'error' && log.args().length && page.errors.push(log.text()));
    await page.addInitScript(keepCounts);
    await page.goto(url);
    return page;
  }

  async function visitFolder(root, { routes, path = '/' } = {}) {
    const server = await serve({ root, routes: { '/bracket.stl': CUBE_STL, ...routes } });
    opened.push(server);
    return visit(server.url + path);
  }

  return { visit, visitFolder };
}

export const countsOf = (page) => page.evaluate(() => window.counts);

/** The first element's `stats`, once it is ready. */
export function statsOf(page) {
  return page
    .locator('mesh-view')
    .first()
    .evaluate(async (view) => {
      await customElements.whenDefined('mesh-view');
      await view.ready;
      return view.stats;
    });
}

/** The default orange must cover a twentieth of the first element on the screen. */
export async function assertDrawn(page) {
  await statsOf(page);
  const screenshot = await page.locator('mesh-view').first().screenshot();
  const share = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return data.filter((red, i) => i % 4 === 0 && red > data[i + 2] + 60).length / (data.length / 4);
    },
    [...screenshot],
  );
  assert.ok(share > 0.05, `orange covers ${share} of the element`);
}
