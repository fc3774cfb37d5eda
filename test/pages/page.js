import { after, afterEach, before } from 'node:test';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serve } from '../../scripts/static-server.mjs';

export const SCRIPT = '<script type="module" src="/dist/mesh-view.min.js"></script>';

/** A browser and a server of the project's folder, for the tests of one file. */
export function usePages({ flags, headers } = {}) {
  const contexts = [];
  const pages = {
    /** Opens a page of markup, or a path on the server. `page.errors` collects what it leaves uncaught. */
    async open(markupOrPath, options) {
      const context = await pages.browser.newContext({ viewport: { width: 900, height: 700 }, ...options });
      contexts.push(context);
      const page = Object.assign(await context.newPage(), { errors: [] });
      page.on('pageerror', (error) => page.errors.push(error.message));
      const isPath = markupOrPath.startsWith('/');
      if (!isPath) {
        pages.server.routes['/page.html'] =
          `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>${SCRIPT}${markupOrPath}`;
      }
      pages.server.requests.length = 0;
      await page.goto(pages.server.url + (isPath ? markupOrPath : '/page.html'));
      return page;
    },
  };
  before(async () => {
    [pages.browser, pages.server] = await Promise.all([launchChrome(flags), serve({ headers })]);
  });
  afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));
  after(async () => {
    await pages.browser?.close();
    pages.server?.close();
  });
  return pages;
}

/** Waits for every element on a page. */
export function allReady(page) {
  return page.evaluate(async () => {
    await customElements.whenDefined('mesh-view');
    await Promise.all([...document.querySelectorAll('mesh-view')].map((view) => view.ready));
  });
}
