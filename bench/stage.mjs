import { build } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { cpus, totalmem, type } from 'node:os';
import { gzipSync } from 'node:zlib';
import { launchChrome } from '../scripts/chrome.mjs';
import { serve } from '../scripts/static-server.mjs';

const FLAGS = [
  // A peer that asks another host for something gets no answer.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--enable-blink-features=ForceEagerMeasureMemory',
  '--js-flags=--expose-gc',
  // Each new window would spend half a second of processor time on its address bar, during the load that is timed.
  // This list replaces Playwright's, so the second line repeats what matters of that.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,' +
    'DialMediaRouteProvider,MediaRouter,OptimizationHints,PaintHolding,Translate',
];

/** These give a page a fine clock and the means to measure its memory. */
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** Cells of one size on white, with no text or progress bar that could pass for a mesh. */
const styleFor = ([width, height]) => `
  body { margin: 0; display: flex; flex-wrap: wrap; background: white; color: white; overflow: hidden }
  body > * { display: block; width: ${width}px; height: ${height}px }
  ::part(progress) { display: none }`;

/** The browser and the server that all suites share. */
export async function openStage() {
  const [browser, server] = await Promise.all([launchChrome(FLAGS), serve({ headers: ISOLATED })]);
  const bundles = new Map();

  /** Scripts go gzipped, as from any real server. */
  function offer(path, script = readFileSync(path)) {
    const body = gzipSync(script);
    server.routes[`/${path}`] = (_, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(body);
    return path;
  }
  for (const name of readdirSync('dist')) if (name.endsWith('.js')) offer(`dist/${name}`);

  async function offerBundle(contents) {
    if (!bundles.has(contents)) {
      const stdin = { contents, resolveDir: 'bench/pages' };
      const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: 'esm', write: false });
      bundles.set(contents, offer(`bundle-${bundles.size}.js`, outputFiles[0].contents));
    }
    return bundles.get(contents);
  }

  /**
   * Gives `use` a new tab with an empty cache, whose `open()` goes to a viewer's page, and closes it afterwards.
   * `cell` is the size of each viewer, and `grid` how many lie across and down.
   */
  async function inTab({ script, bundle, body = '', cell = [800, 600], grid = 1 }, use) {
    if (script && !server.routes[`/${script}`]) offer(script);
    const source = script ?? (await offerBundle(bundle));
    server.routes['/page.html'] = `<!doctype html><link rel="icon" href="data:,">
      <style>${styleFor(cell)}</style><script type="module" src="/${source}"></script>${body}`;
    const context = await browser.newContext({ viewport: { width: grid * cell[0], height: grid * cell[1] } });
    try {
      const page = await context.newPage();
      await page.addInitScript({ path: 'bench/pages/probe.js' });
      const devtools = await context.newCDPSession(page);
      const open = (waitUntil = 'load') => page.goto(`${server.url}/page.html`, { waitUntil, timeout: 0 });
      return await use({ page, devtools, open, grid });
    } finally {
      await context.close();
    }
  }

  const judge = await browser.newPage();
  return {
    inTab,
    /** A page apart from the viewers', where screenshots are decoded. */
    judge,
    async describe() {
      const renderer = await judge.evaluate(() => {
        const gl = document.createElement('canvas').getContext('webgl2');
        return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
      });
      const { dependencies } = JSON.parse(readFileSync('bench/package.json', 'utf8'));
      const peers = Object.entries(dependencies).map((entry) => entry.join(' '));
      return `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}.
Chromium ${browser.version()}, Node ${process.versions.node}; ${peers.join(', ')}.
WebGL renderer: ${renderer}.`;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
