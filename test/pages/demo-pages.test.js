import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible, complaints, picturesOf } from './demo.js';
import { allReady, usePages } from './page.js';

const pages = usePages();
const PATHS = ['demo', 'demo/course'].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.html') ? `/${folder}/${name}` : [])),
);

/** A figure's listing, read back as HTML, and its live elements: each as attributes and inline mesh. */
function listedAndLive(figure) {
  const describe = (view) => [
    [...view.attributes].flatMap(({ name, value }) => (name.startsWith('data-') ? [] : `${name}=${value}`)),
    view.textContent.trim().split(/\s+/),
  ];
  const listed = new DOMParser().parseFromString(figure.querySelector('pre').textContent, 'text/html');
  return [listed, figure].map((root) => [...root.querySelectorAll('mesh-view:not(.ghost)')].map(describe));
}

/** Moves each control of a figure, and expects its picture and its markup to follow. */
async function tryControls(figure) {
  const state = async () => ({
    markup: await figure.locator('pre').textContent(),
    picture: (await picturesOf(figure.locator('mesh-view:not(.ghost)')))
      .map(({ checksum }) => checksum)
      .join(),
  });
  const controls = await figure.locator('input, select').all();
  assert.ok(controls.length);
  let before = await state();
  // From the last, since a later one may matter only while an earlier one is as it began.
  for (const control of controls.reverse()) {
    const name = await control.evaluate((control) => {
      if (control.options) control.selectedIndex++;
      else control.stepDown(control.value === control.min ? -3 : 3);
      control.dispatchEvent(new Event('input', { bubbles: true }));
      return control.name;
    });
    const after = await state();
    assert.notEqual(after.markup, before.markup, name);
    // Under reduced motion, a new rate of spin leaves the picture as it is.
    if (!after.markup.includes('spin=') || name === 'columns')
      assert.notEqual(after.picture, before.picture, name);
    assert.deepEqual(...(await figure.evaluate(listedAndLive)));
    before = after;
  }
}

for (const path of PATHS) {
  test(`${path} draws, answers its controls, fits a phone and is accessible, without a complaint`, async () => {
    const page = await pages.open(path, { reducedMotion: 'reduce', viewport: { width: 320, height: 700 } });
    await allReady(page);
    if (path === '/demo/index.html') await page.waitForSelector('fieldset');
    for (const { covered } of await picturesOf(page.locator('mesh-view:visible'))) assert.ok(covered > 0.01);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await assertAccessible(page);
    for (const figure of await page.locator('figure:has(pre)').all()) await tryControls(figure);
    await page.emulateMedia({ colorScheme: 'dark' });
    await assertAccessible(page);

    assert.deepEqual(await complaints(page), []);
    const links = await page.$$eval('a:not([download])', (links) => links.map(({ href }) => href));
    for (const url of [...links, ...(await page.requests()).map((request) => request.url())]) {
      const { origin, pathname, protocol } = new URL(url);
      assert.equal(origin, pages.server.url);
      assert.ok(protocol === 'blob:' || existsSync(`.${pathname}`), url);
    }
  });
}
