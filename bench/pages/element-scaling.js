import { UNUSUAL } from './meshes.js';

const OVERLAYS =
  `edges vertices vertex-normals face-normals edge-vectors vertex-numbers face-numbers graticule
  axes bounds problems`.split(/\s+/);

const newView = () => document.body.appendChild(document.createElement('mesh-view'));

/** Sets properties, and waits until the GPU has drawn them. */
async function draw(properties, ...views) {
  await Promise.all(views.map((view) => Object.assign(view, properties).ready));
  window.probe.finish();
}

/** Each is timed once and in this order, since the element keeps what it has worked out. */
function* steps(mesh) {
  const view = newView();
  yield ['first picture', () => draw({ mesh }, view)];
  if (!window.probe.contexts.size) return;
  yield ['`inspect`', () => view.inspect()];
  yield ['first `pick`', () => view.pick(115, 85)];
  yield ['next `pick`', () => view.pick(85, 80)];
  yield ['`toBlob`', () => view.toBlob({ width: 400 })];
  yield ['`toSVG`', () => view.toSVG()];
  for (const show of OVERLAYS) yield [`\`show="${show}"\``, () => draw({ show }, view)];
  yield ['`section`', () => draw({ show: '', section: 'x 60%' }, view)];
  const other = newView();
  yield ['a second under `sync`', () => draw({ mesh, sync: 'all', section: '' }, view, other)];
  yield ['turn the two', () => draw({ cameraOrbit: '80deg 50deg' }, view, other)];
}

/** The time of each use of the element on one mesh. */
window.timeAll = async (kind, size) => {
  await import(`${location.origin}/dist/mesh-view.min.js`);
  const times = {};
  for (const [name, step] of steps(UNUSUAL[kind](size))) {
    const start = performance.now();
    await step();
    times[name] = performance.now() - start;
  }
  document.body.replaceChildren();
  return times;
};
