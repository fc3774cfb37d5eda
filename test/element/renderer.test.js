import { expect } from '@open-wc/testing';
import { Pixels } from './pixels.js';
import { frames, mount, show, sleep, until } from './view.js';

/** Records the calls of a method while `action` runs. They still go through. */
async function calls(owner, name, action) {
  const original = owner[name];
  const made = [];
  owner[name] = function (...inputs) {
    made.push({ self: this, inputs });
    return original.apply(this, inputs);
  };
  try {
    await action(made);
  } finally {
    owner[name] = original;
  }
  return made;
}

const GL = window.WebGL2RenderingContext?.prototype;
const SMALL = 'style="width: 60px"';

describe('the renderer', () => {
  it('antialiases the outline', async () => {
    const pixels = Pixels.of(await show('shape="sphere"'));
    expect(pixels.count((r, g, b, a) => a > 30 && a < 225)).to.be.above(200);
  });

  it('keeps 4:3 under a width alone, stays inside its container, and redraws at a new size', async () => {
    const view = await show('shape="sphere"');
    view.parentNode.style.width = '200px';
    await until(() => Pixels.of(view).width === 200);
    expect([view.offsetWidth, view.offsetHeight]).to.deep.equal([200, 150]);
    expect(Pixels.of(view).find().height).to.be.within(140, 149);
  });

  it('draws sixty elements, each with its own picture', async () => {
    const views = Array.from({ length: 60 }, (_, i) =>
      mount(`shape="sphere" shading="unlit" color="rgb(${4 * i} 0 0)" ${SMALL}`),
    );
    await Promise.all(views.map((view) => view.ready));
    expect(views.map((view) => Pixels.of(view).center.join())).to.deep.equal(
      views.map((_, i) => `${4 * i},0,0,255`),
    );
  });

  it('asks for no frames while still, or while spinning out of sight', async () => {
    const views = [
      mount('shape="knot"'),
      mount('shape="knot" spin hidden'),
      mount('shape="knot" spin style="margin-top: 5000px"'),
    ];
    await Promise.all(views.map((view) => view.ready));
    await frames(4);
    expect(await calls(window, 'requestAnimationFrame', () => sleep(300))).to.have.length(0);
    views[1].hidden = false;
    await calls(window, 'requestAnimationFrame', (made) => until(() => made.length > 3));
  });

  it('uploads nothing for a change of camera, colour, light, range or section [WebGL]', async () => {
    const view = await show('shape="knot" show="edges" values="y" section="x 50%"');
    const changes = {
      cameraOrbit: '5 5 auto',
      color: 'red',
      light: '1 1 1',
      range: '0 9',
      section: '-z 20%',
      transform: 'scale(2)',
    };
    const before = Pixels.of(view);
    expect(await calls(GL, 'bufferData', () => Object.assign(view, changes).ready)).to.have.length(0);
    expect(Pixels.of(view).difference(before)).to.be.above(0.5);
  });

  it('makes a few draw calls and no DOM for all overlays on 100,000 triangles [WebGL]', async () => {
    const view = await show(
      'rows="200" columns="250" show="edges vertices vertex-normals face-normals vertex-numbers face-numbers"',
    );
    const draws = await calls(GL, 'drawArrays', () => Object.assign(view, { color: 'red' }).ready);
    expect(draws.length).to.be.within(1, 8);
    expect(view.shadowRoot.querySelectorAll('*').length).to.be.below(20);
  });

  it('draws 5,000 parts in one call [WebGL]', async () => {
    const positions = Array.from({ length: 5000 }, (_, i) => [i, 0, 0, i + 1, 0, 0, i, 999, 0]).flat();
    const parts = Array.from({ length: 5000 }, (_, i) => ({
      firstFace: i,
      faceCount: 1,
      color: [i % 2, 0, 1, 1],
    }));
    const view = await show('', { mesh: { positions, parts } });
    expect(
      await calls(GL, 'drawElements', () => Object.assign(view, { light: '0 0 1' }).ready),
    ).to.have.length(1);
  });

  it('frees its buffers when removed, keeps them when moved, and draws again when put back [WebGL]', async () => {
    const view = mount('shape="knot"');
    const parent = view.parentNode;
    const made = await calls(GL, 'createBuffer', () => view.ready);
    const before = Pixels.of(view);
    const moved = await calls(GL, 'createBuffer', async () => {
      parent.append(view);
      await sleep(150);
      await view.ready;
    });
    expect([made.length, moved.length]).to.deep.equal([2, 0]);

    view.remove();
    await calls(GL, 'deleteBuffer', (freed) => until(() => freed.length >= 2));
    parent.append(view);
    await until(() => Pixels.of(view).count());
    expect(Pixels.of(view).difference(before, 0)).to.equal(0);
  });

  for (const restored of [true, false]) {
    it(`comes back by itself from a lost context that the browser ${restored ? 'restores' : 'keeps'} [WebGL]`, async () => {
      await sleep(400);
      const view = await show('shape="knot" show="edges" texture="checker"');
      const before = Pixels.of(view);
      const canvas = view.shadowRoot.querySelector('canvas');
      const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      canvas.addEventListener(
        'webglcontextlost',
        () => restored && setTimeout(() => control.restoreContext()),
      );
      control.loseContext();
      await sleep(50);
      await until(() => Pixels.of(view).count());
      expect(Pixels.of(view).difference(before, 0)).to.equal(0);
    });
  }

  it('skips the back faces of a heavy solid, but not where they can be seen [WebGL]', async () => {
    const culls = async (view, change) => {
      await Object.assign(view, change).ready;
      // A picture of its own, since the earlier mesh may be drawn while a change loads.
      const enabled = await calls(
        GL,
        'enable',
        () => Object.assign(view, { roughness: view.roughness ? null : 1 }).ready,
      );
      return enabled.some(({ inputs }) => inputs[0] === GL.CULL_FACE);
    };
    const view = await show('shape="sphere" rows="150" columns="150"');
    expect(await culls(view, { color: 'red' })).to.equal(true);
    expect(await culls(view, { color: '#f008' })).to.equal(false);
    expect(await culls(view, { color: 'red', section: 'x' })).to.equal(false);
    expect(await culls(view, { section: null, cameraOrbit: '0 90 0.5' })).to.equal(false);
    expect(Pixels.of(view).count()).to.equal(400 * 300);
    expect(await culls(view, { cameraOrbit: null, shape: 'mobius' })).to.equal(false);
  });

  const DENSE = {
    'a smooth knot': 'shape="knot" rows="100" columns="1200"',
    'creases and colours': 'shape="pipe" rows="100" columns="500" color="rainbow"',
    'a texture with a seam':
      'shape="sphere" rows="250" columns="400" texture="checker" camera-orbit="170deg 70deg auto"',
  };
  for (const [what, attributes] of Object.entries(DENSE)) {
    it(`draws fewer triangles for ${what} only while it moves, and the same picture [WebGL]`, async () => {
      const view = await show(attributes);
      const [full, corners] = [Pixels.of(view), 3 * view.stats.triangles];
      // A spin too slow to move a pixel.
      view.spin = 1e-6;
      await calls(GL, 'drawElements', (made) => until(() => made.at(-1)?.inputs[1] < corners / 4));
      expect(Pixels.of(view).difference(full, 24)).to.be.below(0.02);

      const still = await calls(GL, 'drawElements', () => Object.assign(view, { spin: false }).ready);
      expect(still.at(-1).inputs[1]).to.equal(corners);
    });
  }
});
