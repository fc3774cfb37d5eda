import { expect } from '@open-wc/testing';
import { Pixels } from './pixels.js';
import { mount, show, warnings } from './view.js';

describe('attributes and properties', () => {
  it('read undefined when unset, and false for a switch', () => {
    const view = mount();
    expect([view.rows, view.shading, view.crease, view.src, view.cameraOrbit]).to.deep.equal(
      Array(5).fill(undefined),
    );
    expect([view.spin, view.locked, view.controls]).to.deep.equal([false, false, false]);
  });

  it('do not reflect', async () => {
    const view = await show('', { shape: 'cube', locked: true, shading: 'flat' });
    expect(view.getAttributeNames()).to.deep.equal([]);
  });

  it('read back sizes as numbers, and crease and roughness as strings', () => {
    const view = mount('rows="12" crossorigin="anonymous" field-of-view="20deg"', {
      crease: 0,
      roughness: 0.5,
    });
    expect(view).to.include({
      rows: 12,
      crease: '0',
      roughness: '0.5',
      crossOrigin: 'anonymous',
      fieldOfView: '20deg',
    });
  });

  it('turn a switch on and off for every spelling', () => {
    const view = mount();
    const read = (value) => [
      Object.assign(view, { locked: value }).locked,
      Object.assign(view, { spin: value === 'LOCKED' ? 'spin' : value }).spin,
    ];
    for (const value of ['', true, 'true', 'LOCKED'])
      expect(read(value), String(value)).to.deep.equal([true, true]);
    for (const value of [false, 'false', 0, '0', null])
      expect(read(value), String(value)).to.deep.equal([false, false]);
  });

  it('ignore letter case and spaces, and split lists at commas', async () => {
    const plain = await show(
      'shape="knot" shading="flat" show="edges axes" light="1 2 3" camera-orbit="90deg 45deg auto"',
    );
    const heard = await warnings(async () => {
      const odd = await show('shape=" Knot " shading="FLAT " show="Axes,edges" camera-orbit="0.25turn, 45"', {
        light: [1, 2, 3],
      });
      expect(Pixels.of(odd).difference(Pixels.of(plain), 0)).to.equal(0);
    });
    expect(heard).to.deep.equal([]);
  });

  it('go back to the default when removed, null, undefined, empty or, for a size, 0', async () => {
    const fresh = Pixels.of(await show('shape="torus"'));
    const view = await show(
      'shape="torus" rows="3" color="blue" shading="flat" light="0 1 0" field-of-view="80" spin="1000"',
    );
    expect(Pixels.of(view).difference(fresh)).to.be.above(0.5);
    view.removeAttribute('color');
    Object.assign(view, { rows: 0, shading: null, light: undefined, fieldOfView: '', spin: false });
    await view.ready;
    expect(Pixels.of(view).difference(fresh, 0)).to.equal(0);
  });

  const BAD = {
    shading: ['flatt', 'flat'],
    crease: ['sharp', '180'],
    color: ['oragne', 'rainbow'],
    light: ['0 0 0', 'studio'],
    roughness: ['2', '0 to 1'],
    show: ['edgse', 'edges'],
    section: ['w 3', 'x 40%'],
    spin: ['fast', 'degrees'],
    transform: ['twist(3)', 'CSS transform'],
    cameraOrbit: ['north', 'azimuth'],
    cameraTarget: ['1 2', 'x y z'],
    fieldOfView: ['0', '170'],
    range: ['5', 'min max'],
  };
  for (const [name, [value, allowed]] of Object.entries(BAD)) {
    it(`give the default and one warning for ${name}="${value}"`, async () => {
      const view = await show('shape="cube"');
      const before = Pixels.of(view);
      const heard = await warnings(async () => {
        await Object.assign(view, { [name]: value }).ready;
        await Object.assign(view, { [name]: value, alt: 'again' }).ready;
      });
      expect(heard).to.have.length(1);
      expect(heard[0]).to.include(value).and.include(allowed);
      expect(Pixels.of(view).difference(before, 0)).to.equal(0);
    });
  }

  it('survive an upgrade when set before the element is defined', async () => {
    const early = Object.assign(document.implementation.createHTMLDocument().createElement('mesh-view'), {
      shape: 'cube',
    });
    mount().after(early);
    await early.ready;
    expect(early.stats.faces).to.equal(6);
    expect(Pixels.of(early).count()).to.be.above(20_000);
  });

  it('name the element by alt, else by its content', async () => {
    const view = await show('src="/test/fixtures/cases/capitals.stl"');
    const name = () => view.shadowRoot.querySelector('[role=application]').getAttribute('aria-label');
    expect(name()).to.include('capitals.stl');
    await Object.assign(view, { alt: 'A box' }).ready;
    expect(name()).to.equal('A box');
  });
});
