import { expect } from '@open-wc/testing';
import { expectColor, near, Pixels } from './pixels.js';
import { expectNumbers, frames, FRONT, mount, nextEvent, pickAt, show, until } from './view.js';

const picture = async (...inputs) => Pixels.of(await show(...inputs));
const orbitOf = (view) => view.getCamera().orbit.split(' ').map(parseFloat);

function press(view, key, more) {
  const event = new KeyboardEvent('keydown', { key, cancelable: true, ...more });
  view.dispatchEvent(event);
  return event.defaultPrevented;
}

const tetrahedron = (scale = 1, shift = 0) => ({
  positions: [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1].map((value) => value * scale + shift),
  indices: [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3],
});

describe('the camera', () => {
  it('frames a mesh the same at any scale and position', async () => {
    const reference = await picture('show="edges"', { mesh: tetrahedron() });
    for (const [scale, shift] of [
      [1e-12, 0],
      [1e12, 0],
      [0.25, 5_412_345],
    ]) {
      expect(
        (await picture('show="edges"', { mesh: tetrahedron(scale, shift) })).difference(reference),
      ).to.be.below(0.002);
    }
  });

  it('fills the shorter side of any frame', async () => {
    for (const [width, height] of [
      [600, 100],
      [100, 400],
    ]) {
      const found = (await picture(`shape="sphere" style="width: ${width}px; height: ${height}px"`)).find();
      expect(found.width).to.be.within(93, 99).and.closeTo(found.height, 1);
    }
  });

  it('looks at a Y-up mesh from +Z, and at a Z-up one from −Y', async () => {
    const facing = async (attributes) =>
      (await pickAt(await show(`shape="cube" ${attributes}`), 200, 150)).normal;
    expectNumbers(await facing(FRONT), [0, 0, 1], 1e-6);
    expectNumbers(await facing(`${FRONT} up="z"`), [0, -1, 0], 1e-6);
    expectNumbers(await facing('camera-orbit="90deg 90deg auto"'), [1, 0, 0], 1e-6);
    expectNumbers(await facing('camera-orbit="0deg 0deg auto"'), [0, 1, 0], 1e-6);
  });

  it('stands an STL on its Z axis unless told otherwise', async () => {
    const shape = async (up) => {
      const { width, height } = (
        await picture(`src="/test/fixtures/cases/capitals.stl" ${FRONT} up="${up}"`)
      ).find();
      return height / width;
    };
    expectNumbers([await shape(''), await shape('y')], [4 / 2, 3 / 2], 0.03);
  });

  it('obeys a distance in units, a field of view and a target', async () => {
    // At 90°, the picture is twice the distance high: 15 pixels to a unit.
    const attributes =
      'shape="plane" radius="2" camera-orbit="0deg 90deg 10" field-of-view="90deg" camera-target="4 2 0"';
    expect((await picture(attributes)).find((r, g, b, a) => a > 200)).to.include({
      left: 110,
      right: 170,
      top: 150,
      bottom: 210,
    });
  });

  it('halves the picture at 200%', async () => {
    const width = async (distance) =>
      (await picture(`shape="plane" camera-orbit="0 90 ${distance}"`)).find().width;
    expect((await width('200%')) / (await width('auto'))).to.be.closeTo(0.5, 0.01);
  });

  it("shows a pipe's inner wall down its axis only in perspective", async () => {
    const wall = async (projection) =>
      (await picture(`shape="pipe" light="0 0 1" camera-orbit="0 0 auto" projection="${projection}"`)).count(
        near([0, 0, 0], 20),
      );
    expect(await wall('perspective')).to.be.above(2000);
    expect(await wall('orthographic')).to.be.below(20);
  });

  it('describes itself in strings that give another element the same view', async () => {
    const view = await show('src="/test/fixtures/cases/survey-coordinates.obj" field-of-view="50"');
    for (const key of ['ArrowLeft', 'ArrowUp', '-']) press(view, key);
    press(view, 'ArrowRight', { shiftKey: true });
    await view.ready;
    const { orbit, target, fieldOfView } = view.getCamera();
    const copy = await picture(`src="${view.src}"`, {
      cameraOrbit: orbit,
      cameraTarget: target,
      fieldOfView,
    });
    expect(copy.difference(Pixels.of(view))).to.be.below(0.002);
  });

  it('tells of each move, and goes back to its attributes on reset', async () => {
    const view = await show('shape="knot" camera-orbit="10deg 80deg auto"');
    const [before, start] = [Pixels.of(view), view.getCamera()];
    const changed = nextEvent(view, 'camera-change');
    press(view, 'ArrowLeft');
    expect((await changed).bubbles).to.equal(false);
    await view.ready;
    expect(Pixels.of(view).difference(before)).to.be.above(0.2);
    view.resetCamera();
    await view.ready;
    expect(view.getCamera()).to.deep.equal(start);
    expect(Pixels.of(view).difference(before, 0)).to.equal(0);
  });

  it("frames new content afresh from the visitor's angle", async () => {
    const view = await show('shape="cube"');
    for (const key of ['ArrowLeft', '+', '+']) press(view, key);
    const [azimuth, polar] = orbitOf(view);
    await Object.assign(view, { shape: 'knot', radius: 50, tube: 10 }).ready;
    const fresh = await picture(`shape="knot" radius="50" tube="10" camera-orbit="${azimuth} ${polar} auto"`);
    expect(Pixels.of(view).difference(fresh, 0)).to.equal(0);
  });

  it('answers the keyboard, and leaves other keys and a locked element to the page', async () => {
    const view = await show('shape="cube"');
    const [, , distance] = orbitOf(view);
    expect(['ArrowRight', 'ArrowDown', '+'].map((key) => press(view, key))).to.deep.equal([true, true, true]);
    expectNumbers(orbitOf(view), [20, 55, 0.8 * distance], 1e-4);
    expect([press(view, 'Tab'), press(view, ' '), press(view, '+', { ctrlKey: true })]).to.deep.equal([
      false,
      false,
      false,
    ]);
    press(view, 'Home');
    view.locked = true;
    expect(press(view, 'ArrowRight')).to.equal(false);
    expectNumbers(orbitOf(view), [30, 65, distance], 1e-4);
  });
});

describe('transform', () => {
  const bounds = async (transform) =>
    (await picture(`shape="plane" radius="1" ${FRONT} transform="${transform}"`)).find();

  it('moves a unit for 1px, with Y up, and leaves the framing alone', async () => {
    const [still, moved] = [await bounds('none'), await bounds('translate(0.5px, 0.25px)')];
    expectNumbers(
      [moved.left - still.left, moved.top - still.top, moved.width],
      [still.width / 4, -still.width / 8, still.width],
      1.5,
    );
  });

  it('takes bare angles in a skew for degrees', async () => {
    const skewed = await bounds('skew(10, 5)');
    expect(skewed)
      .to.deep.equal(await bounds('skew(10deg, 5deg)'))
      .and.not.deep.equal(await bounds('none'));
  });

  it('applies the rightmost first', async () => {
    const still = await bounds('none');
    const [first, second] = [
      await bounds('rotateZ(90deg) translateX(0.25px)'),
      await bounds('translateX(0.25) rotateZ(90)'),
    ];
    expectNumbers([first.left, first.top], [still.left, still.top - still.width / 8], 1.5);
    expectNumbers([second.left, second.top], [still.left + still.width / 8, still.top], 1.5);
  });

  it("turns about the mesh's centre, and turns its normals with it", async () => {
    const pixels = await picture(
      `shape="cube" light="0 0 1" transform="rotateY(60deg) scaleY(0.5)" ${FRONT}`,
    );
    const { left, right } = pixels.find();
    expect(left + right).to.be.closeTo(400, 1);
    expectColor(pixels.inside(0.9, 0.5), [128, 64, 0]);
  });
});

describe('spin', () => {
  it('turns the mesh and not the camera, and never out of the frame', async () => {
    const view = await show('shape="cube" spin="200 300 400"');
    const [camera, first] = [view.getCamera(), Pixels.of(view)];
    for (let frame = 0; frame < 25; frame++) {
      await frames(1);
      const { left, top, right, bottom } = Pixels.of(view).find((r, g, b, a) => a > 0);
      expect(Math.min(left, top, 400 - right, 300 - bottom)).to.be.above(0);
    }
    expect(Pixels.of(view).difference(first)).to.be.above(0.05);
    expect(view.getCamera()).to.deep.equal(camera);
  });

  it('is about the up axis, counter-clockwise from above', async () => {
    const view = await show(`shape="cylinder" columns="64" spin="20" ${FRONT}`);
    const { height } = Pixels.of(view).find();
    // The point that now faces the viewer began on the left.
    await until(async () => (await pickAt(view, 200, 150)).point[0] < -0.1);
    expect((await pickAt(view, 200, 150)).point[2]).to.be.above(0);
    expect(Pixels.of(view).find().height).to.equal(height);
  });

  it('pauses and resumes on Space', async () => {
    const view = await show('shape="cube" spin="90"');
    expect(press(view, ' ')).to.equal(true);
    await view.ready;
    const paused = Pixels.of(view);
    await frames(5);
    expect(Pixels.of(view).difference(paused, 0)).to.equal(0);
    press(view, ' ');
    await until(() => Pixels.of(view).difference(paused) > 0.05);
  });
});

describe('sync', () => {
  const sphere = (radius, more = '') =>
    mount(`shape="sphere" radius="${radius}" sync="pair" style="width: 200px" ${more}`);
  const width = (view) => Pixels.of(view).find().width;

  it('shows meshes at one scale, in whichever order they load', async () => {
    const small = sphere(0.6, 'projection="orthographic"');
    await small.ready;
    const alone = width(small);
    const large = sphere(1, 'projection="orthographic"');
    await large.ready;
    await small.ready;
    expect(width(small) / width(large)).to.be.closeTo(0.6, 0.02);
    large.remove();
    await until(() => width(small) === alone);
  });

  it('moves every member with one, a latecomer included, and no stranger', async () => {
    const [first, second, stranger] = [sphere(1), sphere(1), mount('shape="sphere" sync="other"')];
    await Promise.all([first.ready, second.ready, stranger.ready]);
    const heard = nextEvent(second, 'camera-change');
    for (const key of ['ArrowLeft', '+']) press(first, key);
    await heard;
    const late = sphere(1, 'camera-orbit="0 0 auto"');
    await late.ready;
    expect(orbitOf(first)[0]).to.equal(40);
    expect([second.getCamera(), late.getCamera()]).to.deep.equal([first.getCamera(), first.getCamera()]);
    expect(orbitOf(stranger)[0]).to.equal(30);

    await Object.assign(second, { sync: null }).ready;
    press(first, 'ArrowLeft');
    expect([orbitOf(first)[0], orbitOf(second)[0]]).to.deep.equal([50, 40]);
  });

  it('frames an export for its own shape, and new content afresh', async () => {
    const views = [sphere(1), sphere(1)];
    await Promise.all(views.map((view) => view.ready));
    const { left, right } = (await Pixels.decode(await views[0].toBlob({ width: 100, height: 400 }))).find();
    expect(Math.min(left, 100 - right)).to.be.within(1, 4);

    press(views[0], 'ArrowLeft', { shiftKey: true });
    await Promise.all(views.map((view) => Object.assign(view, { mesh: tetrahedron(1, 500) }).ready));
    expect(views[0].getCamera().target).to.equal('500.5 500.5 500.5');
  });

  it('shares one automatic colour range', async () => {
    const attributes = `shape="plane" rows="1" columns="1" sync="maps" shading="unlit" colormap="black white" ${FRONT}`;
    const views = [0, 25, 100].map((value) => mount(attributes, { values: [value] }));
    await Promise.all(views.map((view) => view.ready));
    await views[1].ready;
    expectColor(Pixels.of(views[1]).center, [64, 64, 64]);
  });
});
