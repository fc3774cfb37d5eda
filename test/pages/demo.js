import assert from 'node:assert/strict';
import axe from 'axe-core';

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** A page's uncaught errors, and all that it has written to the console. */
export async function complaints(page) {
  return [...page.errors, ...(await page.consoleMessages()).map((message) => message.text())];
}

/** Fails on anything that axe finds in the page, or in the part of it that a selector names. */
export async function assertAccessible(page, within = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (within) =>
      window.axe.run(within, { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }),
    within,
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
    [],
  );
}

/** For each element that a locator finds: the share of its picture that is covered, a checksum, and its middle pixel. */
export function picturesOf(views) {
  const read = async (view) => {
    await view.ready;
    const canvas = view.shadowRoot.querySelector('canvas');
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    context.drawImage(canvas, 0, 0);
    const words = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    return {
      covered: words.reduce((sum, word) => sum + (word >>> 24), 0) / 255 / words.length,
      checksum: words.reduce((sum, word) => (Math.imul(sum, 31) + word) | 0, 0),
      middle: [...context.getImageData(width / 2, height / 2, 1, 1).data],
    };
  };
  return views.all().then((each) => Promise.all(each.map((view) => view.evaluate(read))));
}

/** The numbers in some text, whichever minus sign it uses. */
export const numbersIn = (text) =>
  text
    .replaceAll('−', '-')
    .match(/-?\d+(\.\d+)?/g)
    .map(Number);

export function assertClose(actual, expected, tolerance) {
  const close = expected.every((value, i) => Math.abs(actual[i] - value) <= tolerance);
  assert.ok(close, `(${actual}) should be within ${tolerance} of (${expected})`);
}

/** A finger's drag from the middle of an element, which the browser may take for scrolling. */
export async function swipe(page, locator, across, down) {
  await locator.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const before = await page.evaluate(() => scrollY);
  const { x, y, width, height } = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, share) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints:
        share === undefined ? [] : [{ x: x + width / 2 + share * across, y: y + height / 2 + share * down }],
    });
  await touch('touchStart', 0);
  for (let step = 1; step <= 6; step++) await touch('touchMove', step / 6);
  await touch('touchEnd');
  return (
    (await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(scrollY))))) - before
  );
}
