import { expect } from '@open-wc/testing';
import { expectColor, near, Pixels } from './pixels.js';
import { FRONT, show, svgOf, textsOf, until } from './view.js';

const picture = async (...inputs) => Pixels.of(await show(...inputs));
const BLUE_EDGES = 'style="--mesh-edge-color: blue"';
const blue = (r, g, b, a) => a > 100 && b > 150 && r < 110;
const green = (r, g, b, a) => a > 100 && g > r + 40 && g > b + 20;
const SQUARE = 'shape="plane" rows="1" columns="1"';

/** The boxes of an SVG's labels, as the browser sets them. */
async function labelBoxes(view) {
  const svg = view.parentNode.appendChild(document.importNode((await svgOf(view)).documentElement, true));
  return [...svg.querySelectorAll('text')].map((text) => ({ text: text.textContent, box: text.getBBox() }));
}

describe('edges', () => {
  it('leave out the diagonal of a quad', async () => {
    const pixels = await picture(`${SQUARE} show="edges" ${BLUE_EDGES} ${FRONT}`);
    const { left, top, right, bottom } = pixels.find();
    const inner = (x, y) => x > left + 3 && x < right - 3 && y > top + 3 && y < bottom - 3;
    expect(pixels.count((r, g, b, a, x, y) => b > 60 && inner(x, y))).to.equal(0);
    expect(pixels.count((r, g, b) => b > 60)).to.be.above(3.5 * (right - left));
  });

  it('have the width asked for, with or without a unit', async () => {
    for (const [asked, width] of [
      ['1px', 1],
      ['2.5px', 2.5],
      ['6', 6],
    ]) {
      const style = `style="--mesh-edge-color: blue; --mesh-line-width: ${asked}"`;
      const pixels = await picture(
        `shape="plane" rows="1" columns="2" color="red" shading="unlit" show="edges" ${style} ${FRONT}`,
      );
      const across = Array.from({ length: 20 }, (_, i) => pixels.at(190 + i, 150)[2] / 255);
      expect(across.reduce((sum, share) => sum + share)).to.be.closeTo(width, 0.15);
    }
  });

  it('are antialiased, and unbroken on a steep face', async () => {
    const style = 'style="--mesh-edge-color: blue; --mesh-line-width: 2px"';
    const pixels = await picture(
      `shape="plane" rows="1" columns="2" color="red" shading="unlit" show="edges" camera-orbit="70deg 90deg auto" transform="rotateZ(3deg)" ${style}`,
    );
    const partial = new Set();
    for (let y = 100; y < 200; y++) {
      const across = Array.from({ length: 14 }, (_, i) => pixels.at(193 + i, y)[2]);
      expect(across.reduce((sum, value) => sum + value) / 255, `row ${y}`).to.be.closeTo(2, 0.3);
      for (const value of across) partial.add(value);
    }
    expect(partial.size).to.be.above(3);
  });

  it('hide behind the surface, but not in a wireframe', async () => {
    const behind = (r, g, b, a, x, y) => b > 60 && a > 60 && Math.abs(x - 200) < 80 && Math.abs(y - 150) < 80;
    const attributes = `shape="cube" camera-orbit="0deg 90deg auto" ${BLUE_EDGES}`;
    expect((await picture(`${attributes} show="edges"`)).count(behind)).to.equal(0);
    const wireframe = await picture(`${attributes} shading="wireframe"`);
    expect(wireframe.count(behind)).to.be.above(400);
    expect(wireframe.center[3]).to.equal(0);
  });

  it('fade on a dense mesh rather than blacken it', async () => {
    const attributes = 'rows="150" columns="330" shading="unlit"';
    const pixels = await picture(`${attributes} show="edges"`);
    expect(pixels.count((r, g, b, a) => a === 255 && r > 170)).to.be.above(0.9 * pixels.count());
    expect(pixels.difference(await picture(attributes), 3)).to.be.above(0.2);
  });

  it('take the CSS color in a wireframe, and follow it to a dark theme', async () => {
    const view = await show('shape="cube" shading="wireframe"');
    expect(Pixels.of(view).count((r, g, b, a) => a > 100 && r < 10)).to.be.above(500);
    view.parentNode.style.color = 'white';
    await until(() => Pixels.of(view).count((r, g, b, a) => a > 100 && r > 245) > 500);
  });
});

describe('vertices and vectors', () => {
  it('put a dot on each vertex', async () => {
    const pixels = await picture(
      `shape="plane" rows="2" columns="2" show="vertices" style="color: blue" ${FRONT}`,
    );
    expectColor(pixels.center, [0, 0, 255]);
    expect(pixels.count(blue) / (9 * Math.PI * 3 ** 2)).to.be.closeTo(1, 0.25);
  });

  it("point a face's arrow out of its front, from its middle, in proportion to its edges", async () => {
    const side = 'show="face-normals" camera-orbit="-90deg 90deg 6" projection="orthographic"';
    const long = (await picture(`shape="plane" rows="4" columns="4" ${side}`)).find(green);
    const short = (await picture(`shape="plane" rows="8" columns="8" ${side}`)).find(green);
    expect(long.left).to.be.closeTo(200, 2);
    expect(long.width / short.width).to.be.closeTo(2, 0.3);
  });

  it('show the normals that the shading uses', async () => {
    const view = await show('shape="cube" show="vertex-normals"');
    const heads = async () =>
      (await svgOf(view)).querySelector('path:last-of-type').getAttribute('d').split('z').length - 1;
    // Three at each corner, of which only the one at the back is wholly hidden; then one at each.
    expect(await heads()).to.be.within(14, 21);
    view.crease = 100;
    expect(await heads()).to.equal(7);

    await Object.assign(view, { shape: 'cone', columns: 5, shading: 'smooth' }).ready;
    const byAngle = Pixels.of(view).find(blue);
    await Object.assign(view, { weighting: 'area' }).ready;
    expect(Pixels.of(view).find(blue)).to.not.deep.equal(byAngle);
  });

  it('thin the arrows evenly on a dense mesh', async () => {
    const pixels = await picture(
      'shape="sphere" rows="150" columns="300" show="vertex-normals" camera-orbit="0deg 0deg auto"',
    );
    const share = (least, most) => {
      const inRing = (x, y) => Math.hypot(x - 200, y - 150) >= least && Math.hypot(x - 200, y - 150) < most;
      return (
        pixels.count((r, g, b, a, x, y) => b > 100 && r < 160 && inRing(x, y)) /
        (Math.PI * (most ** 2 - least ** 2))
      );
    };
    // The pole has a hundred times the vertices to its area.
    expect(share(0, 30)).to.be.below(share(40, 90));
    expect(share(40, 90)).to.be.within(0.01, 0.35);
  });

  it("draw a triangle's two edge vectors from its first corner, in the order of the cross product", async () => {
    const pixels = await picture(`show="edge-vectors" ${FRONT}`, {
      mesh: { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] },
    });
    const [first, second] = [pixels.find(near([217, 13, 64])), pixels.find(near([115, 64, 242]))];
    expect(first.width).to.be.above(10 * first.height);
    expect(second.height).to.be.above(10 * second.width);
  });
});

describe('labels', () => {
  it('number the seven vertices of the default cube that are in sight, on screen too', async () => {
    const view = await show('shape="cube" show="vertex-numbers" style="color: blue"');
    const boxes = await labelBoxes(view);
    expect(boxes.map(({ text }) => text).sort()).to.deep.equal(['1', '2', '3', '4', '5', '7', '8']);
    const pixels = Pixels.of(view);
    for (const { text, box } of boxes) {
      const within = (test) =>
        pixels.count(
          (r, g, b, a, x, y) =>
            test(r, g, b, a) &&
            x > box.x - 3 &&
            x < box.x + box.width + 3 &&
            y > box.y &&
            y < box.y + box.height,
        );
      expect(within(blue), `the ink of ${text}`).to.be.above(5);
      expect(within(near([255, 255, 255], 45)), `the halo of ${text}`).to.be.above(5);
    }
  });

  it('count faces as the source does', async () => {
    expect((await textsOf(await show('shape="cube" show="face-numbers"'))).sort()).to.deep.equal([
      '1',
      '3',
      '6',
    ]);
    expect(
      await textsOf(await show('show="face-numbers"', { mesh: { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] } })),
    ).to.deep.equal(['0']);
  });

  it('stay on a concave face and on a bent one', async () => {
    const bent = { positions: [0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 0], faces: [[0, 1, 2, 3]] };
    expect(await textsOf(await show(`show="face-numbers" ${FRONT}`, { mesh: bent }))).to.have.length(1);
    const view = await show(`src="/test/fixtures/cases/concave.obj" show="face-numbers" ${FRONT}`);
    const [{ box }] = await labelBoxes(view);
    await Object.assign(view, { show: null }).ready;
    expect(Pixels.of(view).at(box.x + box.width / 2, box.y + box.height / 2)[3]).to.equal(255);
  });

  it('never overlap, and a greater share appears on zooming in', async () => {
    const view = await show(
      'shape="plane" rows="30" columns="30" show="vertex-numbers face-numbers" camera-orbit="0 90 auto"',
    );
    const boxes = await labelBoxes(view);
    const overlap = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1;
    expect(boxes.length).to.be.within(10, 200);
    expect(boxes.filter((a, i) => boxes.slice(0, i).some((b) => overlap(a.box, b.box)))).to.deep.equal([]);

    // The nine vertices around the middle one, which is number 481.
    const middle = (texts) =>
      texts.filter((text) => [449, 450, 451, 480, 481, 482, 511, 512, 513].includes(Number(text))).length;
    view.show = 'vertex-numbers';
    expect(middle(await textsOf(view))).to.be.below(3);
    view.cameraOrbit = '0 90 10%';
    expect(middle(await textsOf(view))).to.equal(9);
  });

  it('print the degrees of the graticule on the near side', async () => {
    const view = await show(
      'shape="sphere" show="graticule" style="color: blue" camera-orbit="0deg 90deg auto"',
    );
    const texts = await textsOf(view);
    expect(texts).to.include.members(['0°', '30°N', '30°S', '30°E', '60°W']).and.not.include('180°');
    expect(
      Pixels.of(view).count((r, g, b, a, x, y) => b > 60 && x < 190 && Math.abs(y - 150) < 1.5),
    ).to.be.above(120);
  });

  it('name the axes at their tips', async () => {
    const boxes = Object.fromEntries(
      (await labelBoxes(await show('shape="sphere" show="axes"'))).map(({ text, box }) => [text, box]),
    );
    expect(boxes).to.have.keys('x', 'y', 'z');
    expect([boxes.x.x > 250, boxes.y.y < 60, boxes.z.x < 160]).to.deep.equal([true, true, true]);
  });

  it('give the three dimensions of the bounds, with the unit, inside the frame', async () => {
    const view = await show('src="/test/fixtures/cases/capitals.stl" show="bounds" unit="mm"');
    expect((await textsOf(view)).sort()).to.deep.equal(['2 mm', '3 mm', '4 mm']);
    const { top, bottom } = (await picture('shape="sphere" show="bounds"')).find((r, g, b, a) => a > 0);
    expect(Math.min(top, 300 - bottom)).to.be.above(0);
  });
});

describe('problems', () => {
  const positions = [0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 2, 2];
  const FACES = [
    [1, 4, 7, 2],
    [0, 3, 6, 5],
    [3, 2, 7, 6],
    [0, 5, 4, 1],
    [4, 5, 6, 7],
    [0, 1, 2, 3],
  ];
  const examine = async (faces) => {
    const view = await show('show="problems" shading="unlit" color="white"', { mesh: { positions, faces } });
    return [Pixels.of(view), view.shadowRoot.querySelector('[part=legend]').textContent];
  };
  const magenta = near([230, 0, 204]);

  it('finds none on a sound cube', async () => {
    const [pixels, key] = await examine(FACES);
    expect(key).to.include('No problems');
    expect(pixels.count(near([255, 255, 255], 1))).to.be.above(0.97 * pixels.count());
  });

  it('marks a hole at the back faintly through the surface', async () => {
    const [pixels, key] = await examine(FACES.toSpliced(4, 1));
    expect(key).to.include('1 hole');
    expect(pixels.count(near([182, 209, 255], 12))).to.be.above(200);
    expect(pixels.count(near([13, 102, 255], 12))).to.be.above(100);
  });

  it('fills a flipped face, and marks a non-manifold edge, in colours of their own', async () => {
    const [flipped, flippedKey] = await examine(FACES.with(5, [3, 2, 1, 0]));
    expect(flippedKey).to.include('1 flipped face');
    expect([flipped.count(green) > 3000, flipped.count(magenta)]).to.deep.equal([true, 0]);
    const [finned, finnedKey] = await examine([...FACES, [2, 7, 8]]);
    expect(finnedKey).to.include('1 non-manifold edge');
    expect(finned.count(magenta)).to.be.above(30);
  });
});
