import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertClose, complaints, picturesOf } from './demo.js';
import { usePages } from './page.js';

const pages = usePages();
const { attributes } = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations[0];

async function openPlayground() {
  const options = {
    permissions: ['clipboard-read', 'clipboard-write'],
    viewport: { width: 900, height: 600 },
  };
  const page = await pages.open('/demo/index.html', options);
  await page.waitForSelector('fieldset');
  return [page, page.locator('mesh-view'), () => page.locator('pre').textContent()];
}

test('each attribute has a control, and the copied tag shows what the controls made', async () => {
  const [page, view] = await openPlayground();
  const names = await page.$$eval('form [name]', (controls) => controls.map(({ name }) => name));
  assert.deepEqual(new Set(names), new Set(attributes.map(({ name }) => name)));

  await page.selectOption('[name=shape]', 'torus');
  for (const [name, value] of Object.entries({ rows: '5', alt: 'A "ring" & <more>' })) {
    await page.fill(`[name=${name}]`, value);
    await page.press(`[name=${name}]`, 'Enter');
  }
  await page.check('[value=edges]');
  await page.check('[name=locked]');
  await view.getByLabel('Shading').click();
  await view.getByText('Flat').click();
  assert.equal(await page.inputValue('[name=shading]'), 'flat');

  await page.click('#copy');
  await page.getByText('Copied').waitFor();
  const pasted = await view.evaluate(async (view) => {
    view.insertAdjacentHTML('afterend', await navigator.clipboard.readText());
    const copy = view.parentElement.querySelector('script + mesh-view');
    await copy.ready;
    return [view, copy].map(({ stats, show, locked, shading, alt }) => [
      stats.faces,
      show,
      locked,
      shading,
      alt,
    ]);
  });
  assert.deepEqual(pasted, Array(2).fill([5 * 64, 'edges', true, 'flat', 'A "ring" & <more>']));
  assert.deepEqual(await complaints(page), []);
});

test('a model dropped with its side file is shown, until a shape is chosen', async () => {
  const [page, view, tag] = await openPlayground();
  await page.selectOption('[name=shading]', 'unlit');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['newmtl blue\nKd 0 0 1\n'], 'tile.mtl'));
    const obj = 'mtllib tile.mtl\nusemtl blue\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n';
    transfer.items.add(new File([obj], 'tile.obj'));
    return transfer;
  });
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  assertClose((await picturesOf(view))[0].middle, [0, 0, 255, 255], 0);
  assert.match(await tag(), /src="tile.obj"/);
  assert.doesNotMatch(await tag(), /shape=/);

  await page.selectOption('[name=shape]', 'cube');
  assertClose((await picturesOf(view))[0].middle, [255, 128, 0, 255], 0);
  assert.doesNotMatch(await tag(), /tile/);
  assert.deepEqual(await complaints(page), []);
});
