import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Far longer than any wait needs on a busy machine. It only turns a hang into a failure. */
const PATIENCE_MS = 40_000;

/** Opens a page whose global `kit` is `in-page/kit.js`. */
export async function visit(pages, markup = '', options) {
  const page = await pages.open(markup, options);
  await page.evaluate(async () => void (window.kit = await import('/test/pages/in-page/kit.js')));
  return page;
}

/** Waits until `read` gives what is expected, and fails with the difference if it never does. */
export async function eventually(read, expected = true, message) {
  for (const end = performance.now() + PATIENCE_MS; ; await sleep(25)) {
    const found = await read();
    try {
      return assert.deepEqual(found, expected, message);
    } catch (error) {
      if (performance.now() > end) throw error;
    }
  }
}

/** The path on the server of a lazy chunk. A chunk of an older build may lie beside it. */
export function chunkPath(name) {
  const [, build] = /mesh-view-(\w+)-/.exec(readFileSync('dist/mesh-view.min.js', 'utf8'));
  const file = `mesh-view-${build}-${name}.js`;
  assert.ok(readdirSync('dist').includes(file), `the build has no chunk named ${name}`);
  return `/dist/${file}`;
}

/**
 * Each new worker calls `sabotage(event)` on a request, before the real code hears it. It returns a function that
 * ends this, and waits until no such worker is left idle.
 */
export function tamperWithWorkers(test, { routes }, sabotage) {
  const path = chunkPath('worker');
  routes[path] = `addEventListener('message', ${sabotage});${readFileSync(`.${path}`)}`;
  test.after(() => delete routes[path]);
  return async function mend(page) {
    delete routes[path];
    await eventually(() => page.workers().length, 0);
  };
}

/** A route that starts an answer and never ends it. `open` counts the requests that the browser still holds. */
export function stalled(start = '') {
  const route = (request, response) => {
    route.open++;
    response.on('close', () => route.open--);
    response.write(start);
  };
  return Object.assign(route, { open: 0 });
}
