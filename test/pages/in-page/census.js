import { spy } from './kit.js';

// Counts what the page's real calls create and free. It holds nothing that could keep an element alive.
const contexts = [];
const owned = new WeakMap();
const urls = new Set();

spy(HTMLCanvasElement.prototype, 'getContext', (canvas, gl, kind) => {
  if (kind !== 'webgl2' || !gl || owned.has(gl)) return;
  contexts.push(new WeakRef(gl));
  owned.set(gl, { Buffer: new Set(), Texture: new Set() });
});
for (const kind of ['Buffer', 'Texture']) {
  const { prototype } = WebGL2RenderingContext;
  spy(prototype, `create${kind}`, (gl, made) => owned.get(gl)[kind].add(made));
  spy(prototype, `delete${kind}`, (gl, result, freed) => owned.get(gl)[kind].delete(freed));
}
spy(URL, 'createObjectURL', (owner, url) => urls.add(url));
spy(URL, 'revokeObjectURL', (owner, result, url) => urls.delete(url));

export function liveContexts() {
  return contexts.map((reference) => reference.deref()).filter((gl) => gl && !gl.isContextLost());
}

export function census() {
  const live = liveContexts();
  const count = (kind) => live.reduce((sum, gl) => sum + owned.get(gl)[kind].size, 0);
  return { contexts: live.length, buffers: count('Buffer'), textures: count('Texture'), urls: urls.size };
}
