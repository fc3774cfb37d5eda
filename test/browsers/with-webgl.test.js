import { expect } from '@open-wc/testing';

it('runs in a browser that has WebGL 2', () => {
  expect(document.createElement('canvas').getContext('webgl2')).to.be.instanceOf(WebGL2RenderingContext);
});
