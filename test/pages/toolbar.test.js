// The toolbar in whole pages, all under a strict content security policy.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible, complaints, PHONE, swipe } from './demo.js';
import { allReady, usePages } from './page.js';

const pages = usePages({
  headers: { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'" },
});
const PANELS = ['shading', 'overlays', 'section', 'ruler', 'views', 'facts', 'save'];

/** An element 300 px wide, with every tool. Its spin is held still by reduced motion. */
async function open(options) {
  pages.server.routes['/favicon.ico'] = '';
  pages.server.routes['/page.css'] = ':root { color-scheme: light dark } mesh-view { width: 300px }';
  const page = await pages.open(
    `<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/page.css">
    <mesh-view src="/demo/meshes/bearing-block.stl" unit="mm" spin controls></mesh-view>`,
    { reducedMotion: 'reduce', ...options },
  );
  await allReady(page);
  return [page, page.locator('mesh-view')];
}

const styleOf = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);

for (const colorScheme of ['light', 'dark']) {
  test(`at 300 px, in ${colorScheme}, a tap opens each panel, which fits and is accessible`, async () => {
    const [page, view] = await open({ ...PHONE, colorScheme });
    const frame = await view.boundingBox();
    for (const name of PANELS) {
      await page.tap(`#${name}`);
      await page.locator(`#${name}[aria-expanded=true]`).waitFor();
      for (const part of await view.locator('button, input, dd').all()) {
        const { x, y, width, height } = await part.boundingBox();
        const within =
          x >= frame.x && x + width <= frame.x + 300 && y >= frame.y && y + height <= frame.y + 225;
        assert.ok(within, await part.evaluate(({ outerHTML }) => outerHTML));
      }
      await assertAccessible(page, 'mesh-view');
    }
    assert.deepEqual(await complaints(page), []);
  });
}

test('a finger drags the section and taps the ruler’s points, and turns nothing', async () => {
  const [page, view] = await open(PHONE);
  const camera = await view.evaluate((view) => view.getCamera());
  await page.tap('#ruler');
  for (const y of [55, 130]) await view.tap({ position: { x: 150, y } });
  await view.getByText(/Distance [\d.]+ mm/).waitFor();
  await page.tap('#section');
  await view.getByText('X', { exact: true }).tap();
  const slider = view.getByRole('slider');
  await swipe(page, slider, -(await slider.boundingBox()).width / 4, 0);
  assert.match(await view.evaluate(({ section }) => section), /^x 2\d%$/);
  assert.deepEqual(await view.evaluate((view) => view.getCamera()), camera);
});

test(
  'it saves a PNG and an SVG under the model’s name, and frees their URLs',
  { timeout: 60_000 },
  async () => {
    const [page, view] = await open();
    await page.evaluate(() => {
      const { createObjectURL, revokeObjectURL } = URL;
      window.live = new Set();
      URL.createObjectURL = (blob) => [...window.live.add(createObjectURL(blob))].at(-1);
      URL.revokeObjectURL = (url) => window.live.delete(url) && revokeObjectURL(url);
    });
    await page.click('#save');
    const save = async (type) => {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        view.getByText(`as ${type}`).click(),
      ]);
      assert.equal(download.suggestedFilename(), `bearing-block.${type.toLowerCase()}`);
      return readFileSync(await download.path());
    };
    const png = await save('PNG');
    assert.deepEqual(
      [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)],
      ['PNG', 600, 450],
    );
    assert.equal(String(await save('SVG')), await view.evaluate((view) => view.toSVG()));
    while (await page.evaluate(() => window.live.size)) await page.waitForTimeout(100);
    assert.deepEqual(await complaints(page), []);
  },
);

test('full screen fills the window, on a light ground for a light page, and comes back', async () => {
  const [page, view] = await open({ viewport: { width: 500, height: 400 } });
  const clip = { x: 0, y: 0, width: 4, height: 4 };
  const white = await page.screenshot({ clip });
  await view.getByLabel('Full screen').click();
  await view.getByLabel('Exit full screen').waitFor();
  assert.deepEqual(await view.boundingBox(), { x: 0, y: 0, width: 500, height: 400 });
  assert.deepEqual(await page.screenshot({ clip }), white);
  await view.getByLabel('Exit full screen').click();
  await view.getByLabel('Full screen', { exact: true }).waitFor();
  assert.equal((await view.boundingBox()).width, 300);
});

test('a choice stands out in forced colours, and paper gets no toolbar', async () => {
  const [page, view] = await open({ forcedColors: 'active' });
  await page.click('#shading');
  const [chosen, bar] = [view.locator('[aria-pressed=true]'), view.locator('[part=toolbar]')];
  assert.notEqual(await styleOf(chosen, 'backgroundColor'), await styleOf(bar, 'backgroundColor'));
  assert.notEqual(await styleOf(chosen, 'backgroundColor'), await styleOf(chosen, 'color'));
  await page.emulateMedia({ media: 'print' });
  assert.equal(await bar.isVisible(), false);
});

test('it inspects the mesh only once the facts are opened', async () => {
  const [page, view] = await open();
  const code = () =>
    pages.server.requests.flatMap((path) => (path.startsWith('/dist/') ? readFileSync(`.${path}`) : []));
  const canInspect = () => code().some((chunk) => chunk.includes('degenerateFaces'));
  assert.equal(canInspect(), false);
  await page.click('#facts');
  await view.getByText('Watertight').waitFor();
  assert.equal(canInspect(), true);
});

test('its listeners go with controls, and with the element', async () => {
  const [page, view] = await open();
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', {
    expression: 'document.querySelector("mesh-view")',
  });
  const listenersAfter = async (change) => {
    await view.evaluate(change);
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    return listeners.map(({ type }) => type).sort();
  };
  const off = await listenersAfter((view) => Object.assign(view, { controls: false }).ready);
  const on = await listenersAfter((view) => Object.assign(view, { controls: true }).ready);
  assert.deepEqual(on, [...off, 'fullscreenchange', 'keydown', 'pick'].sort());
  assert.deepEqual(await listenersAfter((view) => view.remove()), off);
});
