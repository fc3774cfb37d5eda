/* global kit */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pixelsOf } from './in-page/pixels.js';
import { SCRIPT, usePages } from './page.js';
import { eventually, visit } from './visit.js';

const VIEW = '<mesh-view shape="sphere"></mesh-view>';
const pages = usePages();

/** Waits, without asking the element for anything, for a picture of one canvas pixel to each of the screen's. */
async function assertSharp(view, width, height) {
  const density = await view.evaluate(() => devicePixelRatio);
  await eventually(async () => {
    const pixels = await view.evaluateHandle(pixelsOf);
    const summary = await pixels.evaluate(({ summary }) => summary);
    const box = await view.boundingBox();
    return [
      box?.width,
      box?.height,
      summary.width / density,
      summary.height / density,
      summary.painted > 0.2,
    ];
  }, [width, height, width, height, true]);
}

/** A drag with Shift carries the point of the mesh under the pointer along with it. */
async function assertDragsTrue(view) {
  const { mouse, keyboard } = view.page();
  const pickAt = (right) =>
    view.evaluate(async (view, right) => {
      const { x, y, width, height } = view.getBoundingClientRect();
      view.projection = 'orthographic';
      return (await view.pick(x + width / 2 + right, y + height / 2)).point;
    }, right);
  const { x, y, width, height } = await view.boundingBox();
  const grabbed = await pickAt(0);
  await mouse.move(x + width / 2, y + height / 2);
  await keyboard.down('Shift');
  await mouse.down();
  await mouse.move(x + width / 2 + 30, y + height / 2, { steps: 2 });
  await mouse.up();
  const dropped = await pickAt(30);
  assert.ok(
    Math.hypot(...grabbed.map((at, axis) => at - dropped[axis])) < 1e-3,
    `${grabbed} became ${dropped}`,
  );
}

const scaled = (scale) => `<div style="transform-origin: 0 0; transform: scale(${scale})">${VIEW}</div>`;

/** The markup, the element's size on the screen, and what the page does once the element has loaded. */
const PLACES = {
  'a dialog': [`<dialog>${VIEW}</dialog>`, 400, 300, () => document.querySelector('dialog').showModal()],
  'a dialog that grows as it opens': [
    `<style>@keyframes grow { from { scale: 0.2 } } dialog { animation: grow 0.5s }</style><dialog>${VIEW}</dialog>`,
    400,
    300,
    async () => {
      document.querySelector('dialog').showModal();
      const [growth] = document.querySelector('dialog').getAnimations();
      growth.pause();
      // Once the page is idle, Chromium may keep this animation's `animationend` back.
      await new Promise((wake) => setTimeout(wake, 1000));
      await kit.frames(1);
      growth.finish();
    },
  ],
  'a slide that a script holds small, then lets grow': [
    `<div style="transform-origin: 0 0">${VIEW}</div>`,
    400,
    300,
    async () => {
      const slide = document.querySelector('div');
      slide.className = 'shown';
      await slide.animate({ scale: [0.2, 1] }, { delay: 1000, duration: 50, fill: 'backwards' }).finished;
    },
  ],
  'a closed details': [
    `<details>${VIEW}</details>`,
    400,
    300,
    () => (document.querySelector('details').open = true),
  ],
  'a flex row': [
    `<div style="display: flex; width: 480px; align-items: start">${VIEW}${VIEW}</div>`,
    240,
    180,
  ],
  'a grid cell': [
    `<div style="display: grid; grid-template-columns: 1fr 2fr; width: 600px">${VIEW}</div>`,
    200,
    150,
  ],
  'another shadow root': [`<div><template shadowrootmode="open">${VIEW}</template></div>`, 400, 300],
  'a slide scaled up': [scaled(1.5), 600, 450],
  'a slide scaled down': [scaled(0.5), 200, 150],
  'a slide that is scaled later, by a transition': [
    scaled(1),
    600,
    450,
    () =>
      void Object.assign(document.querySelector('div').style, {
        transition: '50ms',
        transform: 'scale(1.5)',
      }),
  ],
  'a slide with CSS zoom': [`<div style="zoom: 1.5">${VIEW}</div>`, 600, 450],
};

describe('an element is sharp, and drags true,', () => {
  for (const [place, [markup, width, height, reveal = () => {}]] of Object.entries(PLACES)) {
    it(`in ${place}`, async () => {
      const page = await visit(pages, markup);
      const view = page.locator('mesh-view').first();
      await eventually(() => view.evaluate((view) => !!view.stats));
      await page.evaluate(reveal);
      await assertSharp(view, width, height);
      await assertDragsTrue(view);
      assert.deepEqual(page.errors, []);
    });
  }

  it('after a script has animated its scale', async () => {
    const page = await visit(pages);
    await page.evaluate((markup) => {
      document.body.innerHTML = `<div>${markup}</div>`;
      return document.body.firstChild.animate({ scale: [0.1, 1] }, 1500).finished;
    }, VIEW);
    await assertSharp(page.locator('mesh-view'), 400, 300);
  });

  it('on a dense screen', async () => {
    const view = (await visit(pages, VIEW, { deviceScaleFactor: 2 })).locator('mesh-view');
    await assertSharp(view, 400, 300);
    await assertDragsTrue(view);
  });

  const FRAME = 'width="500" height="400"';
  const inFrame = (page) => page.frameLocator('iframe').locator('mesh-view');

  it('in an iframe that loads the script', async () => {
    pages.server.routes['/frame.html'] = `<!doctype html>${SCRIPT}${VIEW}`;
    const view = inFrame(await visit(pages, `<iframe src="/frame.html" ${FRAME}></iframe>`));
    await assertSharp(view, 400, 300);
    await assertDragsTrue(view);
  });

  for (const when of ['at once', 'after its first picture']) {
    it(`in an iframe that it is moved to ${when}`, async () => {
      const page = await visit(pages, `<iframe ${FRAME}></iframe>`);
      await page.evaluate(async (when) => {
        const view = Object.assign(document.createElement('mesh-view'), { shape: 'sphere' });
        if (when !== 'at once') await document.body.appendChild(view).ready;
        frames[0].document.body.append(view);
      }, when);
      assert.deepEqual(page.errors, []);
      await assertSharp(inFrame(page), 400, 300);
      await assertDragsTrue(inFrame(page));
    });
  }
});

describe('an element', () => {
  it("reads a File from an iframe's file input", async () => {
    const page = await visit(pages, '<iframe></iframe>');
    const outcome = await page.evaluate(() =>
      kit.outcome(kit.mount({ src: new frames[0].File([kit.TRIANGLE], 'a.obj') })),
    );
    assert.equal(outcome, 'drawn');
  });

  it('takes a see-through --mesh-color that was set while it was hidden', async () => {
    const page = await visit(pages);
    await page.evaluate(async () => {
      const { style } = (window.view = await kit.show({ shape: 'plane', shading: 'unlit' }));
      for (const [name, value] of [
        ['display', 'none'],
        ['--mesh-color', '#00f8'],
        ['display', ''],
      ]) {
        style.setProperty(name, value);
        await kit.frames();
      }
    });
    await eventually(() => page.evaluate(() => kit.pixelsOf(window.view).summary.center), [0, 0, 255, 0x88]);
  });

  it("has its space reserved, before the script arrives, by the manual's line of CSS", async () => {
    const [rule] = /^:where\(mesh-view:not[^}]+}/m.exec(readFileSync('docs/frameworks.md', 'utf8'));
    pages.server.routes['/early.html'] =
      `<!doctype html><style>${rule}</style><p>Before ${VIEW} <b>after</b></p><p style="width: 200px">${VIEW}</p><hr>`;
    const page = await pages.open('/early.html');
    const layout = () =>
      page.$$eval('mesh-view, b, hr', (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const before = await layout();
    await page.evaluate(async () => void (await import('/dist/mesh-view.min.js')));
    assert.deepEqual(await layout(), before);
  });
});
