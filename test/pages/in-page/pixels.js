/** The bytes of an element's canvases, laid over each other, and a summary that can leave the page. */
export function pixelsOf(view) {
  const layers = [...view.shadowRoot.querySelectorAll('canvas')];
  const { width, height } = layers[0];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  for (const layer of layers) context.drawImage(layer, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const words = new Uint32Array(data.buffer);
  const middle = 4 * ((height >> 1) * width + (width >> 1));
  const summary = {
    width,
    height,
    painted: words.reduce((count, word) => count + (word >>> 24 > 0), 0) / words.length,
    center: [...data.subarray(middle, middle + 4)],
    checksum: words.reduce((sum, word) => (31 * sum + word) | 0, 0),
  };
  return { data, summary };
}
