import { expect } from '@open-wc/testing';
import { expectColor, Pixels } from './pixels.js';
import { failure, FRONT, MeshError, mount, nextEvent, show, sleep, urlOf } from './view.js';

const CASES = '/test/fixtures/cases';
const BOX = `${CASES}/capitals.stl`;
const TRIANGLE = 'v 0 0 0\nv 3 0 0\nv 0 4 0\nf 1 2 3\n';
const SHAPES = `torus sphere icosphere cube cylinder pipe cone plane triangle tetrahedron octahedron
  dodecahedron icosahedron knot mobius`.split(/\s+/);

function count(view, type) {
  const events = [];
  view.addEventListener(type, (event) => events.push(event));
  return events;
}

describe('content', () => {
  it('is an empty, clear box of 400 × 300 without any', async () => {
    const view = mount();
    const loads = count(view, 'load');
    await view.ready;
    expect([view.offsetWidth, view.offsetHeight, view.stats, loads.length]).to.deep.equal([
      400,
      300,
      null,
      0,
    ]);
    expect(Pixels.of(view).count()).to.equal(0);
  });

  it('draws every shape, each different, well inside a clear frame', async () => {
    const view = mount();
    const pictures = [];
    for (const shape of SHAPES) {
      view.shape = shape;
      await view.ready;
      const pixels = Pixels.of(view);
      const { left, top, right, bottom, width, height } = pixels.find();
      expect(Math.max(width, height), shape).to.be.above(170);
      expect(Math.min(left, top, 400 - right, 300 - bottom), shape).to.be.above(0);
      for (const other of pictures) expect(pixels.difference(other, 2), shape).to.be.above(0);
      pictures.push(pixels);
    }
  });

  it('is a torus of rows × columns quads once either is given', async () => {
    const view = await show('rows="5" columns="7"');
    expect(view.stats).to.include({ vertices: 35, faces: 35, triangles: 70 });
  });

  it('gives a cylinder one flat shade for each column in sight', async () => {
    const view = await show(`shape="cylinder" columns="8" shading="flat" light="1 0 9" ${FRONT}`);
    expect(Pixels.of(view).shades(1000)).to.equal(4);
  });

  it('takes its proportions from radius, tube and depth', async () => {
    const view = await show(`shape="cylinder" radius="1" depth="4" ${FRONT}`);
    const { width, height } = Pixels.of(view).find();
    expect(height / width).to.be.closeTo(2, 0.03);

    Object.assign(view, { shape: 'torus', radius: 3, tube: 1 });
    await view.ready;
    const ring = Pixels.of(view).find();
    expect(ring.width / ring.height).to.be.closeTo(4, 0.08);
  });

  it('reads a URL, and fires one load that does not bubble', async () => {
    const view = mount(`src="${BOX}?v=2"`);
    const [loads, bubbled, progress] = [
      count(view, 'load'),
      count(view.parentNode, 'load'),
      count(view, 'progress'),
    ];
    await view.ready;
    view.color = 'red';
    await view.ready;
    expect(view.stats).to.deep.include({ triangles: 12, size: [2, 3, 4], area: 52 });
    expect([loads.length, bubbled.length]).to.deep.equal([1, 0]);
    expect(progress.at(-1)).to.include({ loaded: 1055, total: 1055 });
  });

  it('has its picture by the time of load', async () => {
    const view = mount('shape="cube"');
    const covered = await new Promise((heard) => (view.onload = () => heard(Pixels.of(view).count())));
    expect(covered).to.be.above(20_000);
  });

  it('reads a File, a nameless Blob and a URL object', async () => {
    for (const src of [new File([TRIANGLE], 'wrong.stl'), new Blob([TRIANGLE]), new URL(urlOf(TRIANGLE))]) {
      expect((await show('', { src })).stats.area).to.equal(6);
    }
  });

  it('finds a model among its side files, whatever their order and letter case', async () => {
    const src = [
      new File(['newmtl paint\nKd 0 0 1\n'], 'PAINT.MTL'),
      new File([`mtllib materials/paint.mtl\nusemtl paint\n${TRIANGLE}`], 'part.obj'),
    ];
    const view = await show(`shading="unlit" ${FRONT}`, { src });
    expectColor(Pixels.of(view).inside(0.2, 0.8), [0, 0, 255, 255]);
  });

  it('takes format at its word', async () => {
    const error = await failure(mount('format="ply"', { src: new Blob([TRIANGLE]) }));
    expect(error.message).to.match(/ply/i);
  });

  it('reads a large file in a worker, with the result of a small one', async () => {
    const view = await show('', {
      src: new File([`${TRIANGLE}${'# padding\n'.repeat(200_000)}`], 'large.obj'),
    });
    const small = await show('', { src: new File([TRIANGLE], 'small.obj') });
    expect(Pixels.of(view).difference(Pixels.of(small), 0)).to.equal(0);
    expect(Pixels.of(view).count()).to.be.above(5000);
  });

  it("leaves the caller's arrays alone, and rereads a mesh that is assigned again", async () => {
    const positions = new Float32Array(9 * 50_000).map((_, i) => Number(i % 9 === 3 || i % 9 === 7) / 100);
    const mesh = { positions };
    const view = await show('', { mesh });
    expect(positions.length).to.equal(450_000);
    positions[3] = 5;
    view.mesh = mesh;
    await view.ready;
    expect(view.stats.max[0]).to.equal(5);
  });

  it('reads an inline child that arrives late, and again when it changes', async () => {
    const view = await show();
    const script = Object.assign(document.createElement('script'), { type: 'model/obj', text: TRIANGLE });
    view.append(script);
    await view.ready;
    expect(view.stats.area).to.equal(6);
    script.firstChild.data = TRIANGLE.replace('3 0 0', '5 0 0');
    await nextEvent(view, 'load');
    expect(view.stats.area).to.equal(10);
  });

  it('prefers mesh to src, src to an inline child, and that to shape', async () => {
    const json = '<script type="application/json">{"positions":[0,0,0,1,0,0,0,1,0]}</script>';
    const view = mount(
      `shape="cube" src="${BOX}"`,
      { mesh: { positions: [0, 0, 0, 2, 0, 0, 0, 2, 0] } },
      json,
    );
    const areas = [];
    for (const next of [
      () => (view.mesh = null),
      () => view.removeAttribute('src'),
      () => view.replaceChildren(),
      () => {},
    ]) {
      await view.ready;
      areas.push(view.stats.area);
      next();
    }
    expect(areas).to.deep.equal([2, 52, 0.5, 6]);
  });

  it('keeps the earlier mesh up until the newest is drawn, and lets no slower one win', async () => {
    const view = await show('shape="cube"');
    const loads = count(view, 'load');
    view.src = new File([`${TRIANGLE}${'# padding\n'.repeat(2e6)}`], 'slow.obj');
    const overtaken = view.ready;
    await view.updateComplete;
    expect(view.stats.area).to.equal(6);
    view.src = BOX;
    await overtaken;
    expect(view.stats.area).to.equal(52);
    await sleep(300);
    expect([view.stats.area, loads.length]).to.deep.equal([52, 1]);
  });

  it('shows meshes on the way while a slider is dragged', async () => {
    const view = await show('rows="200" columns="200"');
    const seen = new Set();
    for (let step = 0; seen.size < 3; step++) {
      view.rows = 201 + (step % 50);
      await sleep(5);
      seen.add(view.stats.faces);
    }
    view.rows = 300;
    await view.ready;
    expect(view.stats.faces).to.equal(60_000);
  });

  it('gives stats the unit of the attribute, unless the mesh states its own', async () => {
    expect((await show('shape="cube" unit="in"')).stats.unit).to.equal('in');
    expect((await show(`src="${CASES}/mirrored-node.gltf" unit="in"`)).stats.unit).to.equal('m');
  });

  it('loads and is ready without being in a page', async () => {
    const view = Object.assign(document.createElement('mesh-view'), { src: BOX });
    await nextEvent(view, 'load');
    await view.ready;
    expect(view.stats.triangles).to.equal(12);
  });

  it('waits, when lazy, until it is scrolled near or asked', async () => {
    const [scrolled, asked] = [0, 1].map(() =>
      mount(`loading="lazy" src="${BOX}" style="display: block; margin-top: 5000px"`),
    );
    await asked.ready;
    await sleep(100);
    expect([asked.stats.triangles, scrolled.stats]).to.deep.equal([12, null]);
    scrolled.scrollIntoView();
    await nextEvent(scrolled, 'load');
    expect(scrolled.stats.triangles).to.equal(12);
    scrollTo(0, 0);
  });

  it('shows the poster until the first picture', async () => {
    const view = await show('', {}, '<p slot="poster">Soon</p>');
    expect(view.firstChild.offsetWidth).to.be.above(0);
    view.shape = 'cube';
    await view.ready;
    expect(view.firstChild.offsetWidth).to.equal(0);
  });
});

describe('bad content', () => {
  const BAD = [
    ['a 404', { src: '/is%20missing.stl' }, 'network', /is missing\.stl.*404/],
    ['an empty file', { src: `${CASES}/empty.stl` }, 'empty', /empty\.stl.*empty/],
    ['a truncated file', { src: `${CASES}/cut-short.stl` }, 'truncated', /truncated/],
    ['an index out of range', { src: `${CASES}/index-past-the-end.obj` }, /syntax|invalid/, /line 9.*99/],
    ['NaN in a mesh', { mesh: { positions: [0, 0, 0, 1, NaN, 0, 0, 1, 0] } }, 'invalid', /NaN/],
    ['a mesh that is a string', { mesh: 'cube' }, 'invalid', /positions/],
    ['an unknown shape', { shape: 'teapot' }, /invalid|unsupported/, /teapot.*torus/],
    ['too many cells', { rows: 100_000, columns: 100_000 }, 'limit', /limit/],
    ['a word for rows', { rows: 'many' }, 'invalid', /rows="many"/],
    ['a number for src', { src: 7 }, 'invalid', /src/],
    ['an unknown unit', { unit: 'furlong' }, 'invalid', /furlong.*mm/],
  ];

  for (const [what, properties, code, message] of BAD) {
    it(`names the cause of ${what}, clears the mesh, and draws the next good value`, async () => {
      const view = await show('shape="sphere"');
      const errors = count(view, 'error');
      const error = await failure(Object.assign(view, properties));
      expect(error).to.be.instanceOf(MeshError);
      expect(error.code).to.match(new RegExp(code));
      expect(error.message).to.match(message);
      expect(view.shadowRoot.querySelector('[role=alert]').textContent).to.equal(error.message);
      expect([view.stats, Pixels.of(view).count()]).to.deep.equal([null, 0]);

      view.color = 'red';
      await failure(view);
      expect(errors.map((event) => event.error)).to.deep.equal([error]);

      for (const name of Object.keys(properties)) view[name] = undefined;
      view.shape = 'cube';
      await view.ready;
      expect(Pixels.of(view).count()).to.be.above(20_000);
      expect(view.shadowRoot.querySelector('[role=alert]').textContent).to.equal('');
    });
  }

  it('says so where inline JSON is not JSON', async () => {
    const error = await failure(mount('', {}, '<script type="application/json">{positions}</script>'));
    expect(error.code).to.equal('syntax');
  });

  it("shows the page's own error slot, and only on an error", async () => {
    const view = await show('shape="cube"', {}, '<p slot="error">Sorry</p>');
    expect(view.firstChild.offsetWidth).to.equal(0);
    await failure(Object.assign(view, { src: '/missing.stl' }));
    expect(view.firstChild.offsetWidth).to.be.above(0);
  });
});
