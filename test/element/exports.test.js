import { expect } from '@open-wc/testing';
import { expectColor, near, Pixels } from './pixels.js';
import { FRONT, mount, show, svgOf, textsOf } from './view.js';

describe('toSVG', () => {
  const VIEWS = [
    ...['torus" rows="12" columns="24', 'knot" rows="8" columns="60', 'pipe" columns="20'].map(
      (shape) => `shape="${shape}" show="edges"`,
    ),
    'shape="pipe" columns="9" depth="8" camera-orbit="20deg 30deg auto" show="edges face-normals"',
    'shape="mobius" rows="2" columns="30" backfaces="highlight" show="edges vertices" projection="orthographic"',
    'shape="torus" rows="10" columns="16" section="z 60%" show="edges axes"',
    'shape="torus" rows="10" columns="16" camera-orbit="0deg 85deg 30%" field-of-view="100" show="edges" light="1 1 2"',
    'shape="icosahedron" color="rgb(0 100 255 / 50%)" transform="scale3d(-1, 0.6, 1)" show="edges"',
  ];
  for (const attributes of VIEWS) {
    it(`agrees with the screen for ${attributes}`, async () => {
      const view = await show(`shading="flat" roughness="1" ${attributes}`);
      const [screen, vector] = [Pixels.of(view), await Pixels.ofSVG(await view.toSVG())];
      expect(screen.count()).to.be.above(10_000);
      expect(vector.strays(screen, 40), 'only in the SVG').to.be.below(0.004);
      expect(screen.strays(vector, 40), 'only on screen').to.be.below(0.004);
      // The same measure does see the lines.
      await Object.assign(view, { show: null }).ready;
      expect(vector.strays(Pixels.of(view), 40)).to.be.above(0.02);
    });
  }

  it('has one polygon for each face in sight, in its lit colour', async () => {
    const paths = [...(await svgOf(await show('shape="cube" light="0 0 1"'))).querySelectorAll('path')];
    const [azimuth, polar] = [30, 65].map((degrees) => (degrees * Math.PI) / 180);
    const cosines = [
      Math.cos(polar),
      Math.sin(polar) * Math.sin(azimuth),
      Math.sin(polar) * Math.cos(azimuth),
    ];
    const reds = paths.map((path) => parseInt(path.getAttribute('fill').slice(1, 3), 16));
    expect(reds.sort((a, b) => a - b)).to.deep.equal(cosines.map((cosine) => Math.round(255 * cosine)));
  });

  it('leaves no hairline between polygons, however many', async () => {
    for (const cells of [7, 300]) {
      const view = await show(
        `shape="plane" rows="${cells}" columns="${cells}" transform="rotateZ(10deg)" ${FRONT}`,
      );
      const pixels = await Pixels.ofSVG(await view.toSVG());
      expect(
        pixels.count((r, g, b, a, x, y) => a < 245 && Math.hypot(x - 200, y - 150) < 90),
        `${cells} cells`,
      ).to.equal(0);
    }
  });

  it('is framed for the size asked, and draws a point cloud', async () => {
    const view = await show(FRONT, { mesh: { positions: [0, -1, 0, 0, 0, 0, 0, 1, 0], indices: [] } });
    const pixels = await Pixels.ofSVG(await view.toSVG({ width: 100, height: 500 }));
    expect([pixels.width, pixels.height, pixels.center[3]]).to.deep.equal([100, 500, 255]);
    expect(pixels.find().height).to.be.within(95, 105);
  });

  it('keeps names as text', async () => {
    const name = '<script>&"\u0001';
    const mesh = {
      positions: [0, 0, 0, 1, 0, 0, 0, 1, 0],
      fields: { [name]: { per: 'vertex', data: [0, 1, 2] } },
    };
    const view = await show('', { mesh, values: name, alt: '</title><a>' });
    const svg = await svgOf(view);
    expect(svg.querySelector('script, a, parsererror')).to.equal(null);
    expect(svg.querySelector('title').textContent).to.equal('</title><a>');
    expect(await textsOf(view)).to.include('<script>&" ');
  });
});

describe('toBlob', () => {
  const blobPixels = async (view, options) => Pixels.decode(await view.toBlob(options));

  it('is the screen by default, labels included', async () => {
    const view = await show('shape="cube" show="edges vertex-numbers"');
    expect((await blobPixels(view)).difference(Pixels.of(view), 12)).to.be.below(0.002);
  });

  it('is framed for any size, with no seam in a large one', async () => {
    const view = await show('shape="sphere" shading="unlit"');
    const pixels = await blobPixels(view, { width: 4200, height: 600 });
    const { count, width, height, left, right } = pixels.find(near([255, 128, 0], 2));
    expect([pixels.width, pixels.height]).to.deep.equal([4200, 600]);
    expect(height).to.be.within(560, 598);
    expect(left + right).to.be.closeTo(4200, 3);
    expect(count / (width * height)).to.be.closeTo(Math.PI / 4, 0.005);
    expect((await blobPixels(view, { height: 60 })).width).to.equal(80);
  });

  it('is clear, or has a background, and is white behind a JPEG', async () => {
    const view = await show('shape="cube"');
    expect((await blobPixels(view)).at(0, 0)[3]).to.equal(0);
    expectColor((await blobPixels(view, { background: 'navy' })).at(0, 0), [0, 0, 128, 255]);
    expect((await view.toBlob({ type: 'image/jpeg' })).type).to.equal('image/jpeg');
    expectColor((await blobPixels(view, { type: 'image/jpeg' })).at(0, 0), [255, 255, 255, 255]);
  });

  it('comes from a hidden, a detached and a lazy element', async () => {
    const reference = await blobPixels(mount('shape="knot"'));
    const detached = Object.assign(document.createElement('mesh-view'), { shape: 'knot' });
    for (const view of [
      mount('shape="knot" hidden'),
      mount('shape="knot" hidden loading="lazy"'),
      detached,
    ]) {
      expect((await blobPixels(view)).difference(reference, 0)).to.equal(0);
    }
  });

  it('carries the legend', async () => {
    const pixels = await blobPixels(await show('shape="cube" values="y" colormap="lime blue"'), {
      width: 800,
    });
    expect(pixels.count((r, g, b, a, x) => x > 750 && r < 5 && g + b > 250)).to.be.above(20 * 280);
  });

  it('refuses a size past the limit, a size of nothing, and an empty element', async () => {
    const view = await show('shape="cube"');
    const code = (promise) =>
      promise.then(
        () => 'none',
        (error) => error.code,
      );
    expect(await code(view.toBlob({ width: 100_000, height: 100_000 }))).to.equal('limit');
    expect(await code(view.toBlob({ width: 0 }))).to.equal('invalid');
    expect(await code(mount().toBlob())).to.equal('empty');
  });
});
