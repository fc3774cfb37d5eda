import { expect } from '@open-wc/testing';
import { expectColor, Pixels } from '../element/pixels.js';
import { FRONT, show } from '../element/view.js';

it('runs in a browser that has no WebGL 2', () => {
  expect(document.createElement('canvas').getContext('webgl2')).to.equal(null);
});

it('draws and exports 300,000 faces that each fill the view', async () => {
  const positions = new Float32Array(9 * 300_000).map((_, i) => Number(i % 9 === 3 || i % 9 === 7));
  const view = await show(`shading="unlit" color="blue" ${FRONT}`, { mesh: { positions } });
  expectColor(Pixels.of(view).inside(0.3, 0.7), [0, 0, 255, 255]);
  expect(await view.toSVG()).to.contain('fill="#0000ff"');
});
