import { expect } from '@open-wc/testing';

it('runs in a browser that has no WebGL 2', () => {
  expect(document.createElement('canvas').getContext('webgl2')).to.equal(null);
});
