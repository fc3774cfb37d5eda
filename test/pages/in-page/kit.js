import { pixelsOf } from './pixels.js';

export { pixelsOf };

export const TRIANGLE = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n';

/** A torus of enough faces to be built in a worker. */
export const HEAVY_SHAPE = { rows: 120, columns: 200 };

/** A small element in the page. */
export function mount(properties, parent = document.body) {
  const view = Object.assign(document.createElement('mesh-view'), properties);
  view.style.width = '120px';
  return parent.appendChild(view);
}

export async function show(properties, parent) {
  const view = mount(properties, parent);
  await view.ready;
  return view;
}

/** Two elements large enough for contexts of their own, and `count` that draw through the shared one. */
export async function crowd(count) {
  const views = [];
  for (let i = 0; i < 2 + count; i++) {
    const view = mount({ shape: 'pipe', show: 'edges' });
    if (i < 2) view.style.width = '300px';
    await view.ready;
    views.push(view);
  }
  return views;
}

export const isPainted = (view) => pixelsOf(view).summary.painted > 0.02;

/** `drawn`, `blank`, or the error as `code: message`. */
export function outcome(view) {
  return view.ready.then(
    () => (isPainted(view) ? 'drawn' : 'blank'),
    (error) => `${error.code}: ${error.message}`,
  );
}

/** Whether each element shows a change of colour, and so still has a renderer that works. */
export function stillDraw(views) {
  return Promise.all(
    views.map(async (view) => {
      const before = pixelsOf(view).summary.checksum;
      view.color = view.color === 'blue' ? 'green' : 'blue';
      return (await outcome(view)) === 'drawn' && pixelsOf(view).summary.checksum !== before;
    }),
  );
}

export async function frames(count = 2) {
  while (count--) await new Promise(requestAnimationFrame);
}

/** Calls `after(self, result, ...inputs)` after each real call of a method, and returns a way to stop. */
export function spy(owner, name, after) {
  const original = owner[name];
  owner[name] = function (...inputs) {
    const result = original.apply(this, inputs);
    after(this, result, ...inputs);
    return result;
  };
  return () => void (owner[name] = original);
}

/** A PNG whose left half is red and whose right half is blue. */
export function halves(width, height) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  ['#f00', '#00f'].forEach((color, half) => {
    context.fillStyle = color;
    context.fillRect((half * width) / 2, 0, width / 2, height);
  });
  return context.canvas.convertToBlob();
}
