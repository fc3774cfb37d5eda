import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { readMesh } from '../../src/formats/index.js';
import { assertAccessible, assertClose, complaints, numbersIn, PHONE, swipe } from './demo.js';
import { allReady, usePages } from './page.js';

const pages = usePages();
const meshIn = (path) => readMesh(readFileSync(path), { name: path });

for (const name of ['shop', 'paper']) {
  test(`the ${name}’s page has under 20 lines of script`, () => {
    const scripts = [
      ...readFileSync(`demo/${name}.html`, 'utf8').matchAll(/<script([^>]*)>(.*?)<\/script>/gs),
    ];
    assert.deepEqual(
      scripts.flatMap(([, attributes]) => attributes.match(/src="(.*)"/)?.[1] ?? []),
      ['../dist/mesh-view.min.js'],
    );
    assert.ok(scripts.flatMap(([, , text]) => text.match(/\S.*/g) ?? []).length < 20);
  });
}

test('the committed meshes are what the generator writes', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'meshes-'));
  context.after(() => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, ['--import=tsx', 'demo/generate-meshes.mjs', folder]);
  assert.deepEqual(readdirSync(folder), readdirSync('demo/meshes'));
  for (const name of readdirSync(folder)) {
    const [fresh, committed] = await Promise.all(
      [folder, 'demo/meshes'].map((from) => meshIn(join(from, name))),
    );
    assert.deepEqual(fresh.indices, committed.indices);
    assertClose(fresh.positions, [...committed.positions], 1e-4);
  }
});

/** Gives the shop a file or one of its samples, and returns its report. */
async function report(page, state, give) {
  await give;
  await page.waitForSelector(`form.${state}`);
  const lines = (await page.locator('.report').innerText()).split(/\n+/);
  return { text: lines.join(' '), after: (name) => lines[lines.indexOf(name) + 1] };
}

test('the shop measures a part, names its faults, and explains a wrong file', async () => {
  const page = await pages.open('/demo/shop.html');
  const upload = (file) => page.setInputFiles('[type=file]', file);

  const sound = await report(page, 'sound', upload('demo/meshes/bearing-block.stl'));
  // A foot, a block, half a 48-gon on top, and a 48-gon bored out, all 20 deep.
  const polygon = (radius) => 24 * radius ** 2 * Math.sin(Math.PI / 24);
  const volume = 20 * (60 * 8 + 36 * 14 + polygon(18) / 2 - polygon(10));
  assert.match(sound.text, /^Ready to print/);
  assert.equal(sound.after('Dimensions'), '60 × 20 × 40 mm');
  assert.equal(sound.after('Volume'), `${Math.round(volume).toLocaleString('en')} mm³`);
  const thumbnail = await page.locator('img').evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(144, 144).getContext('2d');
    context.drawImage(image, 0, 0);
    return (
      new Uint32Array(context.getImageData(0, 0, 144, 144).data.buffer).filter(Boolean).length / 144 ** 2
    );
  });
  assert.ok(thumbnail > 0.2 && thumbnail < 0.8);
  await assertAccessible(page);

  const letter = { name: 'part.stl', mimeType: 'model/stl', buffer: Buffer.from('%PDF-1.7\n1 0 obj\n') };
  const wrong = await report(page, 'refused', upload(letter));
  assert.match(wrong.text, /^We cannot read this file part\.stl.*PDF/);
  assert.doesNotMatch(wrong.text, /Dimensions/);
  await assertAccessible(page);

  await page.emulateMedia({ colorScheme: 'dark' });
  const damaged = await report(page, 'faulty', page.getByText('A damaged one').click());
  assert.deepEqual(['Volume', 'Holes', 'Flipped edges'].map(damaged.after), ['Unknown', '1', '4']);
  await page.locator('mesh-view').getByText('1 hole').waitFor();
  await assertAccessible(page);

  const inverted = await report(page, 'inside-out', page.getByText('One inside out').click());
  assert.match(inverted.text, /^Inside out/);
  assert.equal(inverted.after('Volume'), sound.after('Volume'));
  assert.deepEqual(await complaints(page), []);
});

async function openPaper() {
  const page = await pages.open('/demo/paper.html', { ...PHONE, reducedMotion: 'reduce' });
  await allReady(page);
  return page;
}

const orbits = (page) =>
  page.$$eval('.results mesh-view', (views) => views.map((view) => view.getCamera().orbit));

test('the paper’s results share one legend, and their captions give their mean errors', async () => {
  const page = await openPaper();
  const legend = page.locator('[part=legend]:visible');
  assert.equal(await legend.count(), 1);
  const { x, width } = await legend.boundingBox();
  assert.ok(x + width <= PHONE.viewport.width);
  const legends = await page.locator('.results [part=legend]').allTextContents();
  assert.deepEqual(legends, Array(4).fill(legends[0]));

  for (const result of await page.locator('.results > div').all()) {
    const { data } = (await meshIn(`demo/${await result.locator('mesh-view').getAttribute('src')}`)).fields
      .error;
    const mean = data.reduce((sum, error) => sum + error) / data.length;
    assertClose(numbersIn(await result.locator('small').textContent()), [mean], 0.005);
  }
});

test('on a phone, a swipe up scrolls the paper, and one across turns all four results', async () => {
  const page = await openPaper();
  const before = await orbits(page);
  for (const query of ['.results mesh-view', '.wipe mesh-view']) {
    assert.ok((await swipe(page, page.locator(query).first(), 0, 120)) < -60, query);
  }
  assert.deepEqual(await orbits(page), before);

  const fresh = await openPaper();
  assert.equal(await swipe(fresh, fresh.locator('.results mesh-view').last(), -60, 0), 0);
  const after = await orbits(fresh);
  assert.notEqual(after[0], before[0]);
  assert.deepEqual(after, Array(4).fill(after[0]));
});

test('the wipe shows the noisy knot left of its line, and the smooth one right of it', async () => {
  const page = await openPaper();
  await page.$$eval('.wipe mesh-view', ([after, before]) => {
    Object.assign(before, { shading: 'unlit', color: '#f00' });
    Object.assign(after, { shading: 'unlit', color: '#00f' });
  });
  await allReady(page);
  for (const percent of [30, 70]) {
    await page.locator('.wipe input').fill(String(percent));
    const screenshot = await page.locator('.wipe').screenshot();
    const meeting = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const words = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
        let [lastRed, firstBlue] = [0, Infinity];
        words.forEach((word, i) => {
          if (word === 0xff0000ff) lastRed = Math.max(lastRed, i % image.width);
          if (word === 0xffff0000) firstBlue = Math.min(firstBlue, i % image.width);
        });
        return [lastRed, firstBlue].map((x) => (100 * x) / image.width);
      },
      [...screenshot],
    );
    assertClose(meeting, [percent, percent], 1);
  }
});
