// Runs before any viewer's script, and watches them all in the same way.
{
  const probe = (window.probe = { tasks: [], drawnFrames: 0, buffers: new Map(), contexts: new Set() });

  new PerformanceObserver((list) => probe.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  /** The browser reports no task under 50 ms. */
  probe.longestTask = (from = 0, to = Infinity) =>
    Math.max(
      50,
      ...probe.tasks.filter((t) => t.startTime >= from && t.startTime < to).map((t) => t.duration),
    );

  const { prototype } = WebGL2RenderingContext;
  const after = (method, note) => {
    const original = prototype[method];
    prototype[method] = function (...inputs) {
      original.apply(this, inputs);
      note(this, ...inputs);
    };
  };

  const bound = {};
  after('bindBuffer', (gl, target, buffer) => (bound[target] = buffer));
  after('bufferData', (gl, target, data) => probe.buffers.set(bound[target], data.byteLength ?? data));
  after('deleteBuffer', (gl, buffer) => probe.buffers.delete(buffer));

  let lastFrame;
  for (const method of ['drawArrays', 'drawElements']) {
    after(method, (gl) => {
      probe.contexts.add(gl);
      if (lastFrame !== document.timeline.currentTime) probe.drawnFrames++;
      lastFrame = document.timeline.currentTime;
    });
  }

  /** Returns once the GPU has done all that it was asked: reading a pixel back has to wait for that. */
  probe.finish = () => {
    for (const gl of probe.contexts) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  };
}
