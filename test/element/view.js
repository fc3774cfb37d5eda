import { expect, fixtureSync } from '@open-wc/testing';
import '../../dist/mesh-view.min.js';

export { MeshError } from '../../dist/mesh-view.min.js';

/** A camera that looks down −Z without perspective, so that a pixel's place follows from arithmetic. */
export const FRONT = 'camera-orbit="0deg 90deg auto" projection="orthographic"';

/** An element in the page, removed after the test. It has not drawn yet. */
export function mount(attributes = '', properties = {}, children = '') {
  return Object.assign(fixtureSync(`<mesh-view ${attributes}>${children}</mesh-view>`), properties);
}

export async function show(attributes, properties, children) {
  const view = mount(attributes, properties, children);
  await view.ready;
  return view;
}

/** The error that `ready` rejects with. */
export function failure(view) {
  return view.ready.then(
    () => Promise.reject(new Error('ready resolved')),
    (error) => error,
  );
}

export const nextEvent = (target, type) =>
  new Promise((heard) => target.addEventListener(type, heard, { once: true }));
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

export async function frames(count = 2) {
  while (count--) await new Promise(requestAnimationFrame);
}

/** Waits for something to come true. The test's own timeout ends a wait that never does. */
export async function until(condition) {
  while (!(await condition())) await sleep(20);
}

/** What `console.warn` is told while `action` runs. */
export async function warnings(action) {
  const { warn } = console;
  const heard = [];
  console.warn = (message) => heard.push(message);
  try {
    await action();
  } finally {
    console.warn = warn;
  }
  return heard;
}

export const urlOf = (content, type) => URL.createObjectURL(new Blob([content], { type }));

/** A PNG of rows of CSS colours, each a square of `cell` pixels. */
export function imageURL(rows, cell = 4) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: cell * rows[0].length,
    height: cell * rows.length,
  });
  const context = canvas.getContext('2d');
  rows.forEach((row, y) =>
    row.forEach((color, x) => {
      context.fillStyle = color;
      context.fillRect(cell * x, cell * y, cell, cell);
    }),
  );
  return canvas.toDataURL();
}

/** `toSVG()`, parsed. */
export async function svgOf(view, size) {
  return new DOMParser().parseFromString(await view.toSVG(size), 'image/svg+xml');
}

export async function textsOf(view) {
  return [...(await svgOf(view)).querySelectorAll('text')].map((text) => text.textContent);
}

/** What `pick` gives at a pixel of the element. */
export function pickAt(view, x, y) {
  const { left, top } = view.getBoundingClientRect();
  return view.pick(left + x, top + y);
}

export function expectNumbers(actual, expected, tolerance) {
  expect(actual).to.have.length(expected.length);
  expected.forEach((value, i) => expect(actual[i], `item ${i} of ${actual}`).to.be.closeTo(value, tolerance));
}
