import { expect } from '@open-wc/testing';
import { expectColor, near, Pixels } from './pixels.js';
import { expectNumbers, FRONT, nextEvent, pickAt, show, textsOf, warnings } from './view.js';

const picture = async (...inputs) => Pixels.of(await show(...inputs));

/** 100 pixels to a unit, about the target. */
const RULED = 'camera-orbit="0deg 90deg 1.5" field-of-view="90" projection="orthographic"';

describe('inspect', () => {
  it('gives the volume of a prism, in place and in the worker', async () => {
    for (const [rows, columns] of [
      [1, 6],
      [100, 400],
    ]) {
      const view = await show(`shape="cylinder" radius="2" depth="3" rows="${rows}" columns="${columns}"`);
      const { volume, watertight } = await view.inspect();
      expect(watertight).to.equal(true);
      expect(volume).to.be.closeTo(3 * 0.5 * columns * 4 * Math.sin((2 * Math.PI) / columns), 1e-4);
    }
  });

  it('follows a change in the same tick, and is null without a mesh', async () => {
    const view = await show('shape="cube"');
    view.shape = 'plane';
    expect(await view.inspect()).to.include({ holes: 1, volume: null });
    view.shape = null;
    expect(await view.inspect()).to.equal(null);
  });
});

describe('pick', () => {
  it('gives the face, the nearest vertex, the point and the normal', async () => {
    const view = await show(`shape="cube" ${RULED}`);
    const { face, vertex, point, normal, ...rest } = await pickAt(view, 230, 130);
    expect([face, vertex, rest]).to.deep.equal([5, 2, {}]);
    expectNumbers([...point, ...normal], [0.8, 0.7, 1, 0, 0, 1], 1e-4);
    expect([await pickAt(view, 260, 130), await pickAt(view, -5000, 150)]).to.deep.equal([null, null]);
  });

  it('agrees with the pixels in perspective', async () => {
    const view = await show('shape="knot" rows="8" columns="40"');
    const pixels = Pixels.of(view);
    for (let i = 0; i < 300; i++) {
      const [x, y] = [(i * 37) % 400, (i * 53) % 300];
      const alpha = pixels.at(x, y)[3];
      if (!(alpha % 255))
        expect(!!(await pickAt(view, x + 0.5, y + 0.5)), `${x}, ${y}`).to.equal(alpha === 255);
    }
  });

  it("answers in the source's coordinates under a transform and an origin", async () => {
    const turned = await pickAt(
      await show(`shape="cube" transform="translateX(1px) rotateY(-90deg)" ${RULED}`),
      310,
      150,
    );
    expectNumbers([turned.face, ...turned.point, ...turned.normal], [0, 1, 0.5, 0.4, 1, 0, 0], 1e-4);
    const far = await pickAt(
      await show(`src="/test/fixtures/cases/survey-coordinates.obj" ${RULED}`),
      205,
      140,
    );
    expectNumbers(far.point, [512345.4, 5412345.375, 300.4], 1e-4);
  });

  it('passes through what a section has cut away, and stops on the cap', async () => {
    const cap = await pickAt(await show(`shape="cube" section="z 0.25" ${RULED}`), 210, 150);
    expectNumbers([cap.face, ...cap.point, ...cap.normal], [-1, 0.6, 0.5, 0.25, 0, 0, 1], 1e-3);
    const bore = await pickAt(
      await show(`shape="pipe" radius="1" tube="0.5" columns="64" section="z 50%" ${RULED}`),
      200,
      150,
    );
    expect(bore.face).to.be.at.least(0);
    expect(bore.point[2]).to.be.closeTo(-0.5, 0.01);
  });

  it('passes through hidden back faces', async () => {
    const view = await show('shape="plane" camera-orbit="180deg 90deg auto" backfaces="hide"');
    expect(await pickAt(view, 200, 150)).to.equal(null);
  });

  it('gives the value at the point, and the point of a cloud', async () => {
    expect((await pickAt(await show(`shape="cube" values="x" ${RULED}`), 230, 130)).value).to.be.closeTo(
      0.8,
      1e-4,
    );
    const mesh = { positions: [-1, 0, 0, 0, 0, -0.5, 0, 0, 0.5, 1, 0, 0], indices: [] };
    const hit = await pickAt(await show(RULED, { mesh, values: [5, 6, 7, 8] }), 201, 150);
    expect(hit).to.deep.include({ face: -1, vertex: 2, point: [0, 0, 0.5], value: 7 });
  });

  it('comes as an event on Enter', async () => {
    const view = await show(`shape="cube" ${FRONT}`);
    view.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
    expect((await nextEvent(view, 'pick')).hit.face).to.equal(5);
  });
});

describe('section', () => {
  const cap = (r, g, b, a) => a === 255 && b > 95;

  it('cuts away what lies beyond the plane, or before it', async () => {
    const span = async (section) => {
      const { left, right } = (await picture(`shape="cube" section="${section}" ${RULED}`)).find();
      return [left, right];
    };
    expectNumbers(await span('x 40%'), [150, 190], 1);
    expectNumbers(await span('-x 0.75'), [225, 250], 1);
    expectNumbers(await span('x 100%'), [150, 250], 1);
  });

  it('caps the walls of a pipe and leaves its bore open', async () => {
    const pixels = await picture(
      `shape="pipe" radius="1" tube="0.25" depth="2" shading="unlit" section="z 50%" ${RULED}`,
    );
    expect(pixels.count(cap) / (2 * 25 * 200)).to.be.closeTo(1, 0.05);
    expectColor(pixels.center, [255, 128, 0]);
  });

  it('caps an inside-out mesh, and not an open one', async () => {
    const positions = [-1, -1, -1, 1, 1, -1, 1, -1, 1, -1, 1, 1];
    const capped = async (indices) =>
      (await picture(`shading="unlit" section="z 0" ${RULED}`, { mesh: { positions, indices } })).count(cap);
    expect(await capped([0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3])).to.be.closeTo(20_000, 700);
    expect(await capped([0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2])).to.be.closeTo(20_000, 700);
    expect(await capped([0, 2, 1, 0, 1, 3, 0, 3, 2])).to.equal(0);
  });

  it('cuts overlays with the mesh', async () => {
    const view = await show(`shape="cube" section="x 50%" show="edges vertices vertex-numbers" ${RULED}`);
    expect(Pixels.of(view).find((r, g, b, a) => a > 0).right).to.be.at.most(202);
    expect((await textsOf(view)).sort()).to.deep.equal(['1', '4']);
  });
});

describe('values', () => {
  const STRIP = `shape="plane" rows="1" columns="3" ${FRONT}`;
  const legendOf = (view) => view.shadowRoot.querySelector('[part=legend]');
  const VIRIDIS = [
    [68, 1, 84],
    [33, 145, 140],
    [253, 231, 37],
  ];

  it('have the colours of viridis, and of the legend, when unlit', async () => {
    const view = await show(`${STRIP} shading="unlit"`, { values: [10, 15, 20] });
    const pixels = Pixels.of(view);
    VIRIDIS.forEach((color, i) => expectColor(pixels.inside((i + 0.5) / 3, 0.5), color, 0));
    const bar = [...legendOf(view).querySelectorAll('path')].map((path) => path.getAttribute('fill'));
    expect(bar[0]).to.equal('#fde725');
    expect(bar).to.include('#440154');
  });

  it('are looked up per pixel, not blended between vertices [WebGL]', async () => {
    const pixels = await picture(`shape="plane" rows="1" columns="1" values="x" shading="unlit" ${FRONT}`);
    expectColor(pixels.center, VIRIDIS[1], 2);
  });

  it("keep their hue when lit, and the legend's colour where they face the viewer", async () => {
    const view = await show(STRIP, { values: [10, 15, 20] });
    expectColor(Pixels.of(view).center, VIRIDIS[1]);
    await Object.assign(view, { cameraOrbit: '60deg 90deg auto' }).ready;
    const slanted = Pixels.of(view).center;
    expect(slanted[1]).to.be.below(125);
    expectColor(
      slanted,
      VIRIDIS[1].map((value) => (value * slanted[1]) / 145),
    );
  });

  it('obey colormap and range, clamp outside it, and are grey for NaN', async () => {
    const pixels = await picture(`${STRIP} shading="unlit" colormap="rgb(0, 0, 255), red" range="0 4"`, {
      values: [1, 99, NaN],
    });
    [
      [64, 0, 191],
      [255, 0, 0],
      [128, 128, 128],
    ].forEach((color, i) => expectColor(pixels.inside((i + 0.5) / 3, 0.5), color));
  });

  it('may be written in the attribute, NaN included, and have no legend while normals are shown', async () => {
    const view = await show(`${STRIP} shading="unlit" values="0 NaN 1"`);
    expectColor(Pixels.of(view).center, [128, 128, 128]);
    await Object.assign(view, { shading: 'normals' }).ready;
    expect(legendOf(view)).to.equal(null);
  });

  it("have a legend with round ticks and the field's name", async () => {
    const mesh = {
      positions: [0, 0, 0, 1, 0, 0, 0, 1, 0],
      fields: { quality: { per: 'vertex', data: [0.013, 0.4, 0.87] } },
    };
    const view = await show('values="quality"', { mesh });
    const texts = [...legendOf(view).querySelectorAll('text')].map((text) => text.textContent);
    expect(texts).to.deep.equal(['quality', '0.2', '0.4', '0.6', '0.8']);
    expect(await textsOf(view)).to.deep.equal(texts);
  });

  it('colour a point cloud', async () => {
    const mesh = { positions: [-1, 0, 0, 0, 0, 0, 1, 0, 0], indices: [] };
    expectColor((await picture(`values="x" ${FRONT}`, { mesh })).center, VIRIDIS[1]);
  });

  it('draw no map and no legend for an unknown field or a wrong length, and list the fields', async () => {
    const mesh = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0], fields: { quality: { per: 'face', data: [1] } } };
    for (const values of ['qualty', [1, 2]]) {
      const heard = await warnings(async () => {
        const view = await show('shading="unlit"', { mesh, values });
        expect(legendOf(view)).to.equal(null);
        expect(Pixels.of(view).count(near([255, 128, 0], 1))).to.be.above(5000);
      });
      expect(heard).to.have.length(1);
      expect(heard[0]).to.include('quality');
    }
  });

  it('are judged against the newest mesh, when both change at once', async () => {
    const view = await show(STRIP, { values: [1, 2, 3] });
    const heard = await warnings(() => Object.assign(view, { values: [1, 2, 3, 4, 5], columns: 5 }).ready);
    expect([heard, legendOf(view).textContent.includes('5')]).to.deep.equal([[], true]);
    await Object.assign(view, { values: null }).ready;
    expect(legendOf(view)).to.equal(null);
  });
});
