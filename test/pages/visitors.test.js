/* global kit, axe */
import axeCore from 'axe-core';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { allReady, usePages } from './page.js';
import { eventually, stalled, visit } from './visit.js';

const pages = usePages();

/** A long page whose element, `view`, covers the 400 × 300 pixels at its top left. */
async function visitView(attributes, options) {
  const page = await visit(
    pages,
    `<body style="margin: 0; height: 5000px"><mesh-view id="view" shape="cube" ${attributes}></mesh-view><button>Next</button>`,
    options,
  );
  await allReady(page);
  return page;
}

function cameraOf(page) {
  return page.evaluate(() => {
    const { orbit, target } = window.view.getCamera();
    const [azimuth, polar, distance] = orbit.split(' ').map(parseFloat);
    return { azimuth, polar, distance, target };
  });
}

/** Whether the picture changes within a few frames. */
function isMoving(page) {
  return page.evaluate(async () => {
    await kit.frames();
    const before = kit.pixelsOf(window.view).summary.checksum;
    await kit.frames(6);
    return kit.pixelsOf(window.view).summary.checksum !== before;
  });
}

const scrollOf = (page) => page.evaluate(() => scrollY);

describe('a visitor with a screen reader', () => {
  for (const colorScheme of ['light', 'dark']) {
    it(`meets nothing that axe objects to, in any state of the element, on a ${colorScheme} page`, async () => {
      pages.server.routes['/slow.stl'] = stalled('solid'.padEnd(2000));
      const states = [
        '',
        'shape="cube"',
        'shape="cube" locked',
        'shape="cube" locked spin',
        'shape="cube" values="y" show="problems axes"',
        'src="/missing.stl"',
        'src="/slow.stl"',
      ];
      const page = await visit(
        pages,
        `<meta name="color-scheme" content="light dark"><style>html { background: Canvas } mesh-view { width: 200px }</style>
        <main><h1>States</h1>${states.map((state) => `<mesh-view ${state}></mesh-view>`).join('')}
        <mesh-view><p slot="poster">Pick a file</p></mesh-view>
        <mesh-view src="/missing.stl"><a slot="error" href="/">Get help</a></mesh-view></main>`,
        { colorScheme },
      );
      await page.$$eval('mesh-view:not([src*=slow])', (views) =>
        Promise.allSettled(views.map((view) => view.ready)).then(() => {}),
      );
      await page.getByRole('progressbar').waitFor();
      await page.evaluate(axeCore.source);
      const { violations, passes } = await page.evaluate(() => axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
        [],
      );
      assert.ok(passes.some(({ nodes }) => nodes.some(({ html }) => html.includes('role="application"'))));
    });
  }

  it("finds a name from alt or the content, and a role that passes keys on, in the browser's own tree", async () => {
    const page = await visit(
      pages,
      `<mesh-view shape="cube" alt="A die"></mesh-view><mesh-view shape="knot" locked></mesh-view>
      <mesh-view src="/test/fixtures/cases/concave.obj"></mesh-view>`,
    );
    await allReady(page);
    const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
    const found = nodes.filter(({ role }) => /^(application|image)$/.test(role?.value));
    assert.deepEqual(
      found.map(({ role, name, description }) => [
        role.value,
        name.value,
        /Arrow keys/.test(description?.value),
      ]),
      [
        ['application', 'A die', true],
        ['image', '3D model: knot', false],
        ['application', '3D model: concave.obj', true],
      ],
    );
  });

  it('hears an error once, from an alert that was there before it', async () => {
    const page = await visitView('');
    const [heard] = await page.evaluate(async () => {
      const alert = window.view.shadowRoot.querySelector('[role=alert]');
      const heard = [];
      new MutationObserver(() => heard.push(alert.textContent)).observe(alert, {
        childList: true,
        characterData: true,
        subtree: true,
      });
      for (const change of [{ src: '/missing.stl' }, { color: 'red' }])
        await kit.outcome(Object.assign(window.view, change));
      return [heard];
    });
    assert.equal(heard.length, 1);
    assert.match(await page.getByRole('alert').ariaSnapshot(), /missing\.stl.*404/);
  });
});

describe('a visitor with a keyboard', () => {
  for (const forcedColors of ['none', 'active']) {
    it(`sees a focus ring, and leaves with one Tab (forced colours: ${forcedColors})`, async () => {
      const page = await visitView('', { forcedColors });
      const edge = () => page.screenshot({ clip: { x: 0, y: 100, width: 4, height: 4 } });
      const plain = await edge();
      await page.keyboard.press('Tab');
      assert.notDeepEqual(await edge(), plain);
      await page.keyboard.press('Tab');
      assert.deepEqual(
        [await edge(), await page.evaluate(() => document.activeElement.localName)],
        [plain, 'button'],
      );
    });
  }

  it('orbits, pans, zooms, resets and picks as the mouse does, and the page does not scroll', async () => {
    const page = await visitView('', { reducedMotion: 'reduce' });
    const { mouse, keyboard } = page;
    const start = await cameraOf(page);
    const drag = async (right, down, button) => {
      await mouse.move(200, 150);
      await mouse.down({ button });
      await mouse.move(200 + right, 150 + down);
      await mouse.up({ button });
    };
    // 15 of its 300 pixels are a twentieth of a drag's 200°, and of a pan's one height.
    const SAME = {
      ArrowRight: () => drag(15, 0),
      ArrowDown: () => drag(0, 15),
      'Shift+ArrowLeft': () => drag(-15, 0, 'right'),
    };
    for (const [key, gesture] of Object.entries(SAME)) {
      await gesture();
      const byMouse = await cameraOf(page);
      assert.notDeepEqual(byMouse, start);
      await keyboard.press('Home');
      assert.deepEqual(await cameraOf(page), start);
      await keyboard.press(key);
      assert.deepEqual(await cameraOf(page), byMouse, key);
      await keyboard.press('Home');
    }
    await keyboard.press('+');
    assert.ok((await cameraOf(page)).distance < start.distance);
    await keyboard.press('-');
    assert.deepEqual(await cameraOf(page), start);

    await page.evaluate(() => {
      window.hits = [];
      window.view.addEventListener('pick', ({ hit }) => window.hits.push(hit));
    });
    await mouse.click(200, 150);
    await keyboard.press('Enter');
    await eventually(() => page.evaluate(() => window.hits.length), 2);
    const [clicked, entered] = await page.evaluate(() => window.hits);
    assert.ok(clicked);
    assert.deepEqual([entered, await scrollOf(page)], [clicked, 0]);
  });

  it('pauses a spin with Space, even a locked one, and the page does not scroll', async () => {
    const page = await visitView('spin="200" locked');
    await eventually(() => isMoving(page));
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    assert.deepEqual([await isMoving(page), await scrollOf(page)], [false, 0]);
    await page.keyboard.press('Space');
    await eventually(() => isMoving(page));
  });
});

describe('a visitor with a mouse', () => {
  it('scrolls the page with the wheel, and zooms with Ctrl or once the element has the focus', async () => {
    const page = await visitView('');
    const { mouse, keyboard } = page;
    const distance = async () => (await cameraOf(page)).distance;
    const start = await distance();
    await mouse.move(200, 150);
    await keyboard.down('Control');
    await mouse.wheel(0, -20);
    await keyboard.up('Control');
    await eventually(async () => (await distance()) < start);
    const zoomed = await distance();
    await mouse.click(200, 150);
    await mouse.wheel(0, 40);
    await eventually(async () => (await distance()) > zoomed);
    assert.equal(await scrollOf(page), 0);

    const last = await distance();
    await page.evaluate(() => document.activeElement.blur());
    await mouse.move(210, 170);
    await mouse.wheel(0, 40);
    await eventually(() => scrollOf(page), 40);
    assert.equal(await distance(), last);
  });

  it("holds a group's spin during a drag, but not once the dragged element has gone", async () => {
    const page = await visitView('spin="200" sync="group"');
    const held = await page.evaluateHandle(() => kit.show({ shape: 'cube', sync: 'group', spin: 200 }));
    await held.hover();
    await page.mouse.down();
    assert.equal(await isMoving(page), false);
    await held.evaluate((view) => view.remove());
    await page.mouse.up();
    await eventually(() => isMoving(page));
  });
});

describe('a visitor who asks for reduced motion', () => {
  it('sees no spin, until the preference changes', async () => {
    const page = await visitView('spin="200"', { reducedMotion: 'reduce' });
    assert.equal(await isMoving(page), false);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await eventually(() => isMoving(page));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await eventually(() => isMoving(page), false);
  });
});

describe('a visitor with a touch screen', () => {
  /** Moves each finger from `[x, y]` by `[right, down]`, and gives the camera before and after. */
  async function touch(attributes, ...fingers) {
    const page = await visitView(attributes, { hasTouch: true, reducedMotion: 'reduce' });
    const cdp = await page.context().newCDPSession(page);
    const before = await cameraOf(page);
    await page.screenshot();
    for (let step = 0; step <= 8; step++) {
      const touchPoints = fingers.map(([x, y, right, down], id) => ({
        id,
        x: x + (right * step) / 8,
        y: y + (down * step) / 8,
      }));
      await cdp.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
      await page.evaluate(() => kit.frames(1));
    }
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    return { page, before, after: await cameraOf(page) };
  }

  it('scrolls the page with a vertical swipe, and leaves the camera alone', async () => {
    const { page, before, after } = await touch('', [200, 280, 10, -200]);
    await eventually(async () => (await scrollOf(page)) > 100);
    assert.deepEqual(after, before);
  });

  it('orbits with a sideways swipe, and leaves the page alone', async () => {
    const { page, before, after } = await touch('', [100, 150, 150, -15]);
    assert.deepEqual(
      [after.azimuth - before.azimuth, after.polar - before.polar, await scrollOf(page)],
      [-100, 10, 0],
    );
  });

  it('zooms with a pinch', async () => {
    const { before, after } = await touch('', [160, 150, -40, 0], [240, 150, 40, 0]);
    assert.ok(
      Math.abs(before.distance / after.distance - 2) < 0.01,
      `${before.distance} to ${after.distance}`,
    );
  });

  it('pans with two fingers, even upward', async () => {
    const { page, before, after } = await touch('', [160, 250, 0, -100], [240, 250, 0, -100]);
    assert.notEqual(after.target, before.target);
    assert.deepEqual([after.azimuth, after.polar, await scrollOf(page)], [before.azimuth, before.polar, 0]);
  });

  it('cannot turn a locked element', async () => {
    const { before, after } = await touch('locked', [250, 150, -150, 0]);
    assert.deepEqual(after, before);
  });
});
