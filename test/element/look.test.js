import { expect } from '@open-wc/testing';
import { expectColor, near, Pixels } from './pixels.js';
import { FRONT, imageURL, show, until, warnings } from './view.js';

const ORANGE = [255, 128, 0, 255];
const picture = async (...inputs) => Pixels.of(await show(...inputs));

/** Two squares that meet along the Y axis, each leaning back by an angle. */
function roof(degrees, rightWidth = 1) {
  const [x, z] = [Math.cos((degrees * Math.PI) / 180), -Math.sin((degrees * Math.PI) / 180)];
  const [rx, rz] = [x * rightWidth, z * rightWidth];
  const positions = [
    [-x, 0, z],
    [0, 0, 0],
    [0, 1, 0],
    [-x, 1, z],
    [rx, 0, rz],
    [rx, 1, rz],
  ];
  return {
    positions,
    faces: [
      [0, 1, 2, 3],
      [1, 4, 5, 2],
    ],
  };
}

const SQUARE = { positions: [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0], faces: [[0, 1, 2, 3]] };

describe('light', () => {
  it('follows the cosine law: full orange face on, and half at 60°', async () => {
    expectColor(
      (await picture('shape="plane" light="0 0 1" camera-orbit="0deg 90deg auto"')).center,
      ORANGE,
      0,
    );
    expectColor(
      (await picture('shape="plane" light="0 0 1" camera-orbit="60deg 90deg auto"')).center,
      [128, 64, 0, 255],
    );
  });

  it('comes from the direction given, in view space', async () => {
    const pixels = await picture(`shape="sphere" light="1 0 0" camera-orbit="140deg 90deg auto"`);
    expectColor(pixels.inside(0.2, 0.5), [0, 0, 0, 255]);
    expect(pixels.inside(0.95, 0.5)[0]).to.be.above(190);
  });

  it('leaves no side black in the studio, and tells three sides of a box apart', async () => {
    const view = await show('shape="sphere"');
    expect(Pixels.of(view).count((r, g, b, a) => a === 255 && r < 70)).to.equal(0);
    const box = await picture('shape="cube"');
    const [top, front, right] = [box.inside(0.5, 0.12), box.inside(0.3, 0.6), box.inside(0.85, 0.55)].map(
      ([r]) => r,
    );
    expect(Math.min(top - front, front - right)).to.be.above(25);
  });

  it('puts a tight white highlight where the normal bisects light and view, and none when matte', async () => {
    const attributes = `shape="sphere" rows="128" columns="128" light="1 0 1" ${FRONT}`;
    const spot = (await picture(`${attributes} roughness="0"`)).find(near([255, 255, 255], 60));
    const { left, width } = (await picture(attributes)).find();
    expect(((spot.left + spot.right) / 2 - left) / width).to.be.closeTo(
      (1 + Math.sin(Math.PI / 8)) / 2,
      0.02,
    );
    expect(spot.width).to.be.within(2, width / 10);
    expect((await picture(attributes)).count((r, g, b) => b > 2)).to.equal(0);
  });
});

describe('shading', () => {
  it('is the colour itself when unlit', async () => {
    const pixels = await picture('shape="cube" shading="unlit"');
    expect(pixels.count(near(ORANGE, 1))).to.be.above(0.95 * pixels.count());
  });

  it('shows the normal in view space as RGB', async () => {
    expectColor(
      (await picture('shape="plane" shading="normals" camera-orbit="30deg 90deg auto"')).center,
      [64, 128, 238, 255],
    );
  });

  it('gives a bent quad one normal when flat', async () => {
    const mesh = { ...SQUARE, positions: SQUARE.positions.with(8, 0.5) };
    expect((await picture(`shading="flat" light="1 1 1" ${FRONT}`, { mesh })).shades(100)).to.equal(1);
  });

  it('keeps an edge sharp above crease, and smooth below it [WebGL]', async () => {
    const shades = async (attributes) =>
      (await picture(`light="1 0 1" ${FRONT} ${attributes}`, { mesh: roof(25) })).shades(50);
    expect(await shades('')).to.equal(2);
    expect(await shades('crease="49"')).to.equal(2);
    expect(await shades('crease="51"')).to.be.above(30);
    expect(await shades('shading="smooth"')).to.be.above(30);
  });

  it('weights the normal on an edge by area on request [WebGL]', async () => {
    const onRidge = async (weighting) => {
      const attributes = `shading="normals" crease="90" weighting="${weighting}" ${FRONT}`;
      return (await picture(attributes, { mesh: roof(30, 3) })).inside(0.25, 0.5)[0];
    };
    // Normals of (∓sin 30°, 0, cos 30°), weighted 1 : 3.
    expect(await onRidge('area')).to.be.closeTo(127.5 * (1 + 1 / Math.hypot(1, 2 * Math.sqrt(3))), 2);
    expect(await onRidge('uniform')).to.be.closeTo(127.5, 2);
  });

  it("uses the mesh's own normals under auto only", async () => {
    const mesh = { ...SQUARE, normals: Array(4).fill([Math.sqrt(3), 0, 1]) };
    expectColor((await picture(`light="0 0 1" ${FRONT}`, { mesh })).center, [128, 64, 0]);
    expectColor((await picture(`light="0 0 1" shading="smooth" ${FRONT}`, { mesh })).center, ORANGE);
  });

  it('draws a concave polygon without covering its notch', async () => {
    const pixels = await picture(`src="/test/fixtures/cases/concave.obj" ${FRONT}`);
    expect(pixels.count() / pixels.find().width ** 2).to.be.closeTo(5 / 9, 0.01);
  });
});

describe('colour', () => {
  const unlit = (attributes, properties) => picture(`shading="unlit" ${FRONT} ${attributes}`, properties);

  it('is any CSS colour', async () => {
    const colors = {
      teal: [0, 128, 128],
      'hsl(240 100% 50%)': [0, 0, 255],
      'color(srgb 1 0 1)': [255, 0, 255],
      'var(--brand)': [1, 2, 3],
    };
    for (const [color, rgb] of Object.entries(colors)) {
      expectColor((await unlit(`shape="plane" color="${color}" style="--brand: #010203"`)).center, rgb);
    }
  });

  it("takes the first of texture, color, the mesh's own and --mesh-color", async () => {
    const mesh = { ...SQUARE, uvs: [0, 0, 1, 0, 1, 1, 0, 1], colors: [0, 1, 0] };
    const view = await show(`shading="unlit" color="blue" style="--mesh-color: #0ff" ${FRONT}`, {
      mesh,
      texture: imageURL([['red']]),
    });
    const seen = [];
    for (const change of [{ texture: null }, { color: null }, { mesh: SQUARE }, {}]) {
      seen.push(Pixels.of(view).center.slice(0, 3).join());
      await Object.assign(view, change).ready;
    }
    expect(seen).to.deep.equal(['255,0,0', '0,0,255', '0,255,0', '0,255,255']);
  });

  it('follows a change of CSS unprompted', async () => {
    const view = await show(`shape="plane" shading="unlit" ${FRONT}`);
    view.parentNode.style.setProperty('--mesh-color', 'lime');
    await until(() => Pixels.of(view).center[0] === 0);
    expectColor(Pixels.of(view).center, [0, 255, 0]);
  });

  it('gives each column of a shape its own hue in a rainbow', async () => {
    const pixels = await picture(
      'shape="torus" columns="6" color="rainbow" shading="unlit" camera-orbit="0deg 0deg auto"',
    );
    const hues = [
      [255, 0, 0],
      [255, 255, 0],
      [0, 255, 0],
      [0, 255, 255],
      [0, 0, 255],
      [255, 0, 255],
    ];
    for (const hue of hues) expect(pixels.count(near(hue, 1)) / pixels.count()).to.be.closeTo(1 / 6, 0.02);
  });

  it('keeps colours per face apart, though the faces share vertices', async () => {
    const pixels = await unlit('', {
      mesh: {
        ...roof(0),
        colors: [
          [1, 0, 0],
          [0, 0, 1],
        ],
      },
    });
    expectColor(pixels.inside(0.48, 0.5), [255, 0, 0]);
    expectColor(pixels.inside(0.52, 0.5), [0, 0, 255]);
  });

  it("multiplies a part's colour with the mesh's own, for few parts and for many", async () => {
    for (const count of [1, 40]) {
      const parts = Array.from({ length: count }, (_, i) => ({
        firstFace: i,
        faceCount: 1,
        color: [0.5, 1, 0, 1],
      }));
      const mesh = { ...SQUARE, faces: Array(count).fill(SQUARE.faces[0]), parts };
      expectColor((await unlit('', { mesh })).center, [128, 255, 0]);
      const colors = { per: 'vertex', data: Array(4).fill([1, 0.2, 1]) };
      expectColor((await unlit('', { mesh: { ...mesh, colors } })).center, [128, 51, 0]);
    }
  });

  it('blends colours per vertex [WebGL]', async () => {
    const mesh = {
      ...SQUARE,
      colors: [
        [1, 0, 0],
        [0, 0, 1],
        [0, 0, 1],
        [1, 0, 0],
      ],
    };
    expectColor((await unlit('', { mesh })).inside(0.25, 0.5), [191, 0, 64], 3);
  });

  it('blends see-through faces from back to front, whatever their order', async () => {
    const pane = (z) => SQUARE.positions.map((value, i) => (i % 3 === 2 ? z : value));
    const mesh = {
      positions: [...pane(1), ...pane(0)],
      faces: [
        [0, 1, 2, 3],
        [4, 5, 6, 7],
      ],
      colors: [
        [1, 0, 0, 0.5],
        [0, 0, 1, 0.5],
      ],
    };
    const view = await show(`shading="unlit" ${FRONT}`, { mesh });
    expectColor(Pixels.of(view).inside(0.3, 0.4), [170, 0, 85, 191], 3);
    await Object.assign(view, { cameraOrbit: '180deg 90deg auto' }).ready;
    expectColor(Pixels.of(view).inside(0.3, 0.4), [85, 0, 170, 191], 3);
  });

  it("lets the page show through a colour's alpha", async () => {
    expectColor((await unlit('shape="plane" color="rgb(0 0 255 / 25%)"')).at(190, 120), [0, 0, 255, 64], 2);
  });
});

describe('back faces', () => {
  const behind = (backfaces, more = '') =>
    picture(`shape="plane" light="0 0 1" camera-orbit="180deg 90deg auto" backfaces="${backfaces}" ${more}`);

  it('are lit like the front, hidden, or in a warning colour', async () => {
    expectColor((await behind('show')).center, ORANGE);
    expect((await behind('hide')).count()).to.equal(0);
    expect((await behind('highlight')).center[2]).to.be.above(100);
  });

  it('leave no warning colour on the outline of a sound mesh [WebGL]', async () => {
    const pixels = await picture('shape="cube" shading="unlit" backfaces="highlight"');
    expect(pixels.count((r, g, b, a) => a > 20 && b > 8)).to.equal(0);
  });

  it('stay the back under a mirroring transform', async () => {
    expect((await behind('hide', 'transform="scaleX(-1)"')).count()).to.equal(0);
    expectColor((await behind('hide', 'transform="scaleZ(-1)"')).center, ORANGE);
  });
});

describe('textures', () => {
  const textured = (texture, more = 'shape="plane"') =>
    picture(`shading="unlit" ${FRONT} ${more}`, { texture });

  it("have UV (0,0) at the image's top left, at any size [WebGL]", async () => {
    const pixels = await textured(
      imageURL(
        [
          ['red', 'lime'],
          ['blue', 'white'],
        ],
        37,
      ),
    );
    expectColor(pixels.inside(0.25, 0.25), [255, 0, 0]);
    expectColor(pixels.inside(0.75, 0.25), [0, 255, 0]);
    expectColor(pixels.inside(0.25, 0.75), [0, 0, 255]);
  });

  it('let the page through where they are clear, with no dark fringe [WebGL]', async () => {
    const pixels = await textured(imageURL([['white', 'transparent']], 8));
    expect([pixels.at(150, 150)[3], pixels.at(250, 150)[3]]).to.deep.equal([255, 0]);
    expect(pixels.count((r, g, b, a) => a > 30 && r < 235)).to.equal(0);
  });

  it('average out where they are finer than the pixels', async () => {
    const stripes = [Array.from({ length: 2048 }, (_, i) => (i % 2 ? 'white' : 'black'))];
    const pixels = await textured(imageURL(stripes, 1));
    expect(pixels.count(near([128, 128, 128], 12))).to.be.above(0.95 * pixels.count());
  });

  it('do not smear across the seam of a sphere [WebGL]', async () => {
    const texture = imageURL([['red', 'red', 'blue', 'blue', 'red', 'red']], 20);
    const pixels = await picture('shape="sphere" shading="unlit" camera-orbit="180deg 90deg auto"', {
      texture,
    });
    expect(pixels.count((r, g, b, a, x, y) => b > 20 && Math.abs(y - 150) < 100)).to.equal(0);
    expectColor(pixels.center, [255, 0, 0]);
  });

  it('include a checker of 8 × 8 [WebGL]', async () => {
    const pixels = await textured('checker');
    const row = Array.from({ length: 8 }, (_, i) => pixels.inside((i + 0.5) / 8, 1 / 16)[0] > 128);
    expect(row).to.deep.equal([false, true, false, true, false, true, false, true]);
  });

  it('leave the mesh in its colour, with one warning, when they fail', async () => {
    const heard = await warnings(async () => expectColor((await textured('/missing.png')).center, ORANGE));
    expect(heard).to.have.length(1);
    expect(heard[0]).to.include('missing.png');
  });

  it("come from a model's own materials, the right way up [WebGL]", async () => {
    const image = await (await fetch(imageURL([['red'], ['blue']], 16))).blob();
    const obj =
      'mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n';
    const src = [
      new File([obj], 'a.obj'),
      new File(['newmtl a\nmap_Kd a.png\n'], 'a.mtl'),
      new File([image], 'a.png'),
    ];
    const pixels = await picture(`shading="unlit" ${FRONT}`, { src });
    expectColor(pixels.inside(0.5, 0.25), [255, 0, 0]);
    expectColor(pixels.inside(0.5, 0.75), [0, 0, 255]);
  });
});

describe('point clouds', () => {
  const grid = (side) => Array.from({ length: side * side }, (_, i) => [i % side, Math.floor(i / side), 0]);

  it('draw round points that stand apart', async () => {
    const pixels = await picture(`shading="unlit" style="width: 800px" ${FRONT}`, {
      mesh: { positions: [[0, 0, 0]], indices: [] },
    });
    const { count, width, height } = pixels.find();
    expect(width).to.be.above(6).and.closeTo(height, 1);
    expect(count / (width * height)).to.be.closeTo(Math.PI / 4, 0.12);
  });

  it('size their points to their density', async () => {
    for (const side of [40, 200]) {
      const pixels = await picture(FRONT, { mesh: { positions: grid(side), indices: [] } });
      const { count, width, height } = pixels.find();
      expect(count / (width * height), `${side} a side`).to.be.within(
        side > 100 ? 0.9 : 0.4,
        side > 100 ? 1 : 0.9,
      );
    }
  });

  it('are lit where they have normals', async () => {
    const mesh = { positions: grid(200), indices: [], normals: Array(40_000).fill([Math.sqrt(3), 0, 1]) };
    expectColor((await picture(`light="0 0 1" ${FRONT}`, { mesh })).center, [128, 64, 0], 2);
  });
});
