import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { LARGE_FILES } from './large-files.js';
import { usePages } from './page.js';
import { eventually, visit } from './visit.js';

const numRuns = Number(process.env.FUZZ_RUNS ?? 20);
const fixture = (name) => readFileSync(`test/fixtures/cases/${name}`);

const CONTENT = {
  src: [
    '/held/l.obj',
    '/held/two.stl',
    '/held/cut.stl',
    '/held/large.stl',
    '/held/none.ply',
    '@file',
    '@empty',
  ],
  mesh: ['@mesh', '@bad'],
  shape: ['cube', 'pipe', 'sphere', 'blob'],
  rows: ['5', '9', '900'],
  loading: ['lazy'],
};
const LOOK = {
  shading: ['flat', 'normals', 'wireframe'],
  color: ['teal', '#f008', 'rainbow'],
  texture: ['checker', '/held/picture.png', '/held/none.png'],
  values: ['x', 'y'],
  colormap: ['magma'],
  show: ['edges', 'vertex-numbers axes', 'bounds face-normals', 'problems'],
  section: ['x 50%', '-z 30%'],
  unit: ['mm'],
  up: ['z'],
  transform: ['rotateX(30deg)'],
  sync: ['pair', 'pair'],
};
const CAMERA = { cameraOrbit: ['100deg 40deg 120%'], fieldOfView: ['60deg'] };
const STYLES = {
  width: ['90px', '300px'],
  height: ['60px'],
  display: ['none'],
  'margin-top': ['4000px'],
  color: ['crimson'],
  '--mesh-color': ['navy', '#0808'],
};

/** A name from a table with several of its values in some order, each of which must replace the last. */
const seriesOf = (table) =>
  fc
    .constantFrom(...Object.entries(table).filter(([, values]) => values.length > 1))
    .chain(([name, values]) =>
      fc.shuffledSubarray(values, { minLength: 2 }).map((series) => [name, ...series]),
    );

/** A name from a table, with one of its values or with none. */
const entryOf = (table) =>
  fc
    .constantFrom(...Object.keys(table))
    .chain((name) => fc.tuple(fc.constant(name), fc.constantFrom(null, ...table[name], ...table[name])));

const step = (weight, name, ...inputs) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), fc.constantFrom(0, 0, 1), ...inputs),
});

const anyStep = fc.oneof(
  step(4, 'set', entryOf(CONTENT), fc.boolean()),
  step(3, 'set', entryOf({ src: CONTENT.src }), fc.boolean()),
  step(9, 'set', entryOf(LOOK), fc.boolean()),
  step(5, 'revise', seriesOf(LOOK)),
  step(1, 'aim', entryOf(CAMERA)),
  step(4, 'style', entryOf(STYLES)),
  step(1, 'inline', fc.constantFrom(null, String(fixture('negative-indices.obj')), 'v 0 0 0\nf 1 2 3\n')),
  step(2, 'move', fc.nat(1)),
  step(1, 'remove'),
  step(2, 'ask'),
  step(1, 'loseContext', fc.nat(3)),
  step(3, 'answer', fc.boolean()),
  step(2, 'microtask'),
  step(4, 'frame'),
  step(3, 'pause'),
);

/** Both start with a shape, so that most cases end with a picture, and one is large enough for a context of its own. */
const START = [
  ['set', 0, ['shape', 'torus']],
  ['set', 1, ['shape', 'torus']],
  ['style', 0, ['width', '300px']],
];

/** Routes under `/held/` that answer only when a step says so, in the order that it says. */
function holdAnswers(routes, bodies) {
  const held = [];
  const gate = {
    isOpen: false,
    answer: (newest) => void (newest ? held.pop() : held.shift())?.(),
    open() {
      gate.isOpen = true;
      while (held.length) gate.answer(true);
    },
  };
  for (const [name, body] of Object.entries(bodies)) {
    routes[`/held/${name}`] = (request, response) => {
      held.push(() => response.writeHead(body ? 200 : 404).end(body));
      if (gate.isOpen) gate.open();
    };
  }
  return gate;
}

describe('changes in any order', () => {
  const pages = usePages();

  it('end in the picture of a fresh element, with every ready settled', async () => {
    const page = await visit(pages);
    await page.addStyleTag({ content: 'mesh-view { width: 120px }' });
    const gate = holdAnswers(pages.server.routes, {
      'l.obj': fixture('concave.obj'),
      'two.stl': fixture('two-solids.stl'),
      'cut.stl': fixture('cut-short.stl'),
      'large.stl': LARGE_FILES['/plain.stl'],
      'picture.png': await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } }),
      'none.ply': undefined,
      'none.png': undefined,
    });
    await page.exposeFunction('answerHeld', gate.answer);
    await page.exposeFunction('answerAll', gate.open);
    const model = await page.evaluateHandle(() => import('/test/pages/in-page/any-order.js'));

    const sequences = fc.array(anyStep, { minLength: 15, maxLength: 50, size: 'max' });
    const property = fc.asyncProperty(sequences, async (steps) => {
      gate.isOpen = false;
      await model.evaluate(({ play }, steps) => play(steps), [...START, ...steps]);
      await eventually(() => model.evaluate(({ differences }) => differences()), []);
      const [played, fresh] = await model.evaluate(({ outcomes }) => outcomes());
      assert.deepEqual(played, fresh);
      assert.deepEqual(page.errors, []);
    });
    // A failing case waits out its patience, which makes shrinking too slow.
    await fc.assert(property, { seed: 8, numRuns, endOnFailure: true, includeErrorInReport: true });
  });
});
