import { fixtureSync } from '@open-wc/testing';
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
