import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { near, Pixels } from './pixels.js';
import { FRONT, frames, nextEvent, show, until } from './view.js';

const CUBE = 'shape="cube" radius="10" unit="mm" controls';
const TETRAHEDRON = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1];
const OUTWARD = [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3];

const inside = (view, query) => view.shadowRoot.querySelector(query);
const nameOf = (button) => button.ariaLabel ?? button.textContent;
const buttons = (view, query = 'button') => [...view.shadowRoot.querySelectorAll(query)];
const button = (view, name) => buttons(view).find((button) => nameOf(button) === name);
const focused = (view) => nameOf(view.shadowRoot.activeElement);

/** A real click, at shares of an element's width and height. */
function clickOn(element, across = 0.5, down = 0.5) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return sendMouse({ type: 'click', position: [x + across * width, y + down * height].map(Math.round) });
}

async function press(view, ...names) {
  for (const name of names) {
    await clickOn(button(view, name));
    await view.ready;
  }
}

async function type(view, ...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await view.ready;
}

/** The point that some input picks. */
async function picked(view, input) {
  const [{ hit }] = await Promise.all([nextEvent(view, 'pick'), input()]);
  await view.ready;
  return hit.point;
}

/** Where the ruler's dots are, in pixels from the element's top left. */
const dots = (view) => buttons(view, 'circle').map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value]);

async function factsOf(view) {
  await press(view, 'Facts');
  await until(() => !inside(view, 'dl').textContent.includes('Checking'));
  return Object.fromEntries(
    buttons(view, 'dt').map((dt) => [dt.textContent, dt.nextElementSibling.textContent]),
  );
}

describe('the toolbar', () => {
  it('comes and goes with controls', async () => {
    const view = await show('shape="cube"');
    expect(inside(view, '[part=toolbar]')).to.equal(null);
    view.controls = true;
    await view.ready;
    expect(inside(view, '[part=toolbar]').offsetHeight).to.be.within(24, 44);
    view.controls = false;
    await view.ready;
    expect(inside(view, '[part=toolbar]')).to.equal(null);
  });

  it('leaves out pause without spin, and the camera’s tools when locked', async () => {
    const names = buttons(await show(`${CUBE} locked`)).map(nameOf);
    expect(names).to.include('Section');
    for (const name of ['Pause', 'Standard views', 'Reset the view']) expect(names).not.to.include(name);
  });

  it('changes the shading', async () => {
    const view = await show('shape="sphere" controls');
    expect(Pixels.of(view).shades()).to.be.above(100);
    await press(view, 'Shading', 'Unlit');
    const unlit = Pixels.of(view);
    expect(unlit.count(near([255, 128, 0], 4))).to.be.above(0.98 * unlit.count());
    expect(buttons(view, '[aria-pressed=true]').map(nameOf)).to.deep.equal(['Unlit']);
  });

  it('switches one overlay, and keeps the page’s own', async () => {
    const view = await show(`${CUBE} show="vertices"`);
    const before = Pixels.of(view);
    await press(view, 'Overlays', 'Edges');
    expect(view.show).to.equal('vertices edges');
    expect(Pixels.of(view).difference(before)).to.be.above(0.01);
    await press(view, 'Edges');
    expect(Pixels.of(view).difference(before)).to.equal(0);
  });

  it('cuts along the chosen axis, where the slider says', async () => {
    const view = await show(`${CUBE} ${FRONT}`);
    const whole = Pixels.of(view).find();
    const kept = () => Pixels.of(view).find();
    await press(view, 'Section', 'Y');
    expect(kept().height).to.be.closeTo(whole.height / 2, 2);
    await press(view, 'X');
    inside(view, 'input').focus();
    await type(view, 'PageDown', 'PageDown');
    expect(kept().width).to.be.closeTo(0.3 * whole.width, 2);
    expect(inside(view, '.reading').textContent).to.equal('6 mm');
    await press(view, 'Flip');
    expect([kept().right, kept().height]).to.deep.equal([whole.right, whole.height]);
    expect(kept().width).to.be.closeTo(0.7 * whole.width, 2);
    await press(view, 'Off');
    expect(kept()).to.deep.equal(whole);
  });

  it('cuts away the side that faces the visitor', async () => {
    const view = await show(`${CUBE} up="z"`);
    await press(view, 'Section', 'Y');
    expect(view.section).to.equal('-y 50%');
  });

  it('puts the slider at the page’s own section', async () => {
    const view = await show(`${CUBE} section="z 5"`);
    await press(view, 'Section');
    expect(inside(view, 'input').value).to.equal('25');
  });

  it('looks at each side of a Z-up part, and resets', async () => {
    const view = await show(`${CUBE} up="z"`);
    const before = view.getCamera();
    const { x, y, width, height } = view.getBoundingClientRect();
    const sides = {
      Front: '0,-1,0',
      Back: '0,1,0',
      Left: '-1,0,0',
      Right: '1,0,0',
      Top: '0,0,1',
      Bottom: '0,0,-1',
    };
    await press(view, 'Standard views', 'Orthographic');
    for (const [name, normal] of Object.entries(sides)) {
      await press(view, name);
      expect((await view.pick(x + width / 2, y + height / 2)).normal.join(), name).to.equal(normal);
      const side = Pixels.of(view);
      expect(side.count(near(side.center.slice(0, 3), 4)), name).to.be.above(0.97 * side.count());
    }
    await press(view, 'Isometric');
    // A cube seen along its diagonal is a regular hexagon.
    const hexagon = Pixels.of(view).find();
    expect(hexagon.width / hexagon.height).to.be.closeTo(Math.sqrt(3) / 2, 0.015);
    await press(view, 'Reset the view');
    expect(view.getCamera().orbit.split(' ', 2)).to.deep.equal(before.orbit.split(' ', 2));
  });

  it('pauses and resumes a spin, and turns the mesh back for a standard view', async () => {
    const view = await show(`${CUBE} spin="120"`);
    await press(view, 'Pause');
    const held = Pixels.of(view);
    await frames(5);
    expect(Pixels.of(view).difference(held)).to.equal(0);
    await press(view, 'Play');
    await until(() => Pixels.of(view).difference(held) > 0.05);
    await press(view, 'Standard views', 'Front');
    const { width, height } = Pixels.of(view).find();
    expect(width).to.be.closeTo(height, 1);
    expect(button(view, 'Play')).not.to.equal(undefined);
  });

  it('is one tab stop, with arrow keys inside and Escape to close', async () => {
    const view = await show(CUBE);
    const camera = view.getCamera();
    view.focus();
    await type(view, 'Tab', 'ArrowLeft');
    expect(focused(view)).to.equal(nameOf(buttons(view).at(-1)));
    await type(view, 'Home', 'Enter', 'Tab', 'ArrowRight', 'ArrowRight', ' ');
    expect(view.shading).to.equal('flat');
    await type(view, 'Escape');
    expect(focused(view)).to.equal('Shading');
    expect(inside(view, '#panel').offsetHeight).to.equal(0);
    expect(buttons(view).filter(({ tabIndex }) => tabIndex === 0)).to.have.length(1);
    expect(view.getCamera()).to.deep.equal(camera);
  });

  it('keeps its slider’s input and arrow keys from the page', async () => {
    const view = await show(`${CUBE} section="x 50%"`);
    const heard = [];
    await press(view, 'Section');
    view.parentElement.oninput = view.parentElement.onkeydown = ({ type }) => heard.push(type);
    inside(view, 'input').focus();
    await type(view, 'ArrowRight');
    expect([view.section, heard]).to.deep.equal(['x 51%', []]);
  });

  it('follows the page’s colour to a dark theme', async () => {
    const view = await show(CUBE);
    const brightness = () =>
      parseInt(getComputedStyle(inside(view, '[part=toolbar]')).backgroundColor.slice(4));
    expect(brightness()).to.be.above(200);
    view.parentElement.style.color = '#eee';
    await until(() => brightness() < 60);
  });

  it('keeps its styles in another document', async () => {
    const view = await show(CUBE);
    const frame = view.parentElement.appendChild(document.createElement('iframe'));
    frame.contentDocument.body.append(view);
    await view.ready;
    expect(inside(view, '[part=toolbar]').offsetHeight).to.be.within(24, 44);
  });
});

describe('the toolbar’s ruler', () => {
  it('measures between two clicks, in the mesh’s unit, and marks them', async () => {
    const view = await show(`${CUBE} ${FRONT}`);
    const millimetre = Pixels.of(view).find().width / 20;
    await press(view, 'Measure a distance');
    await picked(view, () => clickOn(view, 160 / 400, 100 / 300));
    await picked(view, () => clickOn(view, 240 / 400, 160 / 300));
    const [, number, unit] = inside(view, '[role=status]').textContent.trim().split(' ');
    expect(Number(number)).to.be.closeTo(Math.hypot(80, 60) / millimetre, 0.1);
    expect(unit).to.equal('mm');
    expect(inside(view, '.marks text').textContent).to.equal(`${number} mm`);
    expect(dots(view).flat().map(Math.round)).to.deep.equal([160, 100, 240, 160]);

    view.cameraOrbit = '180deg 90deg auto';
    await view.ready;
    expect(dots(view).flat().map(Math.round)).to.deep.equal([240, 100, 160, 160]);
  });

  it('measures by keyboard: a quarter turn apart on a cube, √2 half-sides', async () => {
    const view = await show(`${CUBE} ${FRONT}`);
    await press(view, 'Measure a distance');
    await sendKeys({ down: 'Shift' });
    await sendKeys({ press: 'Tab' });
    await sendKeys({ up: 'Shift' });
    expect(inside(view, '.aim').offsetHeight).to.be.above(0);
    await picked(view, () => type(view, 'Enter'));
    await picked(view, () => type(view, ...Array(9).fill('ArrowLeft'), 'Enter'));
    expect(inside(view, '[role=status] b').textContent).to.equal('14.14 mm');
    await type(view, 'Escape');
    expect(dots(view)).to.deep.equal([]);
  });

  it('takes points only while it is open, and drops them with the mesh', async () => {
    const view = await show(CUBE);
    await picked(view, () => clickOn(view));
    expect(dots(view)).to.have.length(0);
    await press(view, 'Measure a distance');
    for (const count of [1, 2, 1]) {
      await picked(view, () => clickOn(view, 0.45 + count / 20));
      expect(dots(view)).to.have.length(count);
    }
    view.shape = 'sphere';
    await view.ready;
    expect(dots(view)).to.have.length(0);
  });
});

describe('the toolbar’s facts', () => {
  it('are a cube’s', async () => {
    expect(await factsOf(await show(CUBE))).to.deep.equal({
      Triangles: '12',
      Size: '20 × 20 × 20 mm',
      Area: '2,400 mm²',
      Volume: '8,000 mm³',
      Surface: 'Watertight',
    });
  });

  const FAULTS = {
    'Not closed: 1 hole': [OUTWARD.slice(3), '–'],
    'Closed, but 3 flipped edges': [[0, 1, 2, ...OUTWARD.slice(3)], '–'],
    'Closed, but inside out': [OUTWARD.toReversed(), '0.1667'],
  };
  for (const [Surface, [indices, Volume]] of Object.entries(FAULTS)) {
    it(`say "${Surface}"`, async () => {
      const view = await show('controls', { mesh: { positions: TETRAHEDRON, indices } });
      expect(await factsOf(view)).to.include({ Surface, Volume });
    });
  }

  it('count a cloud’s points, and follow new content', async () => {
    const view = await show('controls', { mesh: { positions: TETRAHEDRON, indices: [] } });
    expect(await factsOf(view)).to.deep.equal({ Points: '4', Size: '1 × 1 × 1' });
    view.mesh = { positions: TETRAHEDRON, indices: OUTWARD };
    await until(() => inside(view, 'dl').textContent.includes('Watertight'));
  });
});
