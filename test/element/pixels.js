import { expect } from '@open-wc/testing';

const onWhite = ({ data }, i, channel) => 255 + ((data[i + channel] - 255) * data[i + 3]) / 255;

/** A picture's RGBA bytes, and questions about them. */
export class Pixels {
  /** What an element shows now: its canvas, with the labels over it. */
  static of(view) {
    const layers = [...view.shadowRoot.querySelectorAll('canvas')];
    return new Pixels(layers, layers[0].width, layers[0].height);
  }

  static async decode(blob) {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
    await image.decode();
    URL.revokeObjectURL(image.src);
    return new Pixels([image], image.naturalWidth, image.naturalHeight);
  }

  static ofSVG(svg) {
    return Pixels.decode(new Blob([svg], { type: 'image/svg+xml' }));
  }

  constructor(layers, width, height) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    for (const layer of layers) context.drawImage(layer, 0, 0);
    Object.assign(this, { width, height, data: context.getImageData(0, 0, width, height).data });
  }

  at(x, y) {
    const start = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [...this.data.subarray(start, start + 4)];
  }

  get center() {
    return this.at(this.width / 2, this.height / 2);
  }

  /** The count and the bounds of the pixels that pass a test, by default those that are mostly covered. */
  find(test = (r, g, b, a) => a > 127) {
    const { data, width } = this;
    const found = { count: 0, left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let i = 0; i < data.length; i += 4) {
      const [x, y] = [(i / 4) % width, Math.floor(i / 4 / width)];
      if (!test(data[i], data[i + 1], data[i + 2], data[i + 3], x, y)) continue;
      found.count++;
      found.left = Math.min(found.left, x);
      found.top = Math.min(found.top, y);
      found.right = Math.max(found.right, x + 1);
      found.bottom = Math.max(found.bottom, y + 1);
    }
    return { ...found, width: found.right - found.left, height: found.bottom - found.top };
  }

  count(test) {
    return this.find(test).count;
  }

  /** The pixel at shares of the covered area's width and height, from its top left. */
  inside(across, down) {
    const { left, top, width, height } = this.find();
    return this.at(left + across * width, top + down * height);
  }

  /** How many different opaque colours cover at least `least` pixels each. */
  shades(least = 1) {
    const counts = new Map();
    for (const word of new Uint32Array(this.data.buffer))
      if (word >>> 24 === 255) counts.set(word, (counts.get(word) ?? 0) + 1);
    return [...counts.values()].filter((count) => count >= least).length;
  }

  /** The share of the covered pixels in which two pictures, laid on white, differ by more than `tolerance`. */
  difference(other, tolerance = 8) {
    expect([other.width, other.height]).to.deep.equal([this.width, this.height]);
    let [covered, differing] = [0, 0];
    for (let i = 0; i < this.data.length; i += 4) {
      if (!this.data[i + 3] && !other.data[i + 3]) continue;
      covered++;
      if (
        [0, 1, 2].some(
          (channel) => Math.abs(onWhite(this, i, channel) - onWhite(other, i, channel)) > tolerance,
        )
      )
        differing++;
    }
    return covered && differing / covered;
  }

  /**
   * The share of this picture's covered pixels that, laid on white, lie more than `tolerance` outside the
   * range of the other's 3 × 3 there. It forgives how an edge is antialiased, and not a line too many.
   */
  strays(other, tolerance) {
    const steps = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => 4 * (y * this.width + x)));
    const stray = (i, channel) => {
      const around = steps.map((step) => onWhite(other, i + step, channel));
      const value = onWhite(this, i, channel);
      return value < Math.min(...around) - tolerance || value > Math.max(...around) + tolerance;
    };
    const isStray = (r, g, b, a, x, y) =>
      a && [0, 1, 2].some((channel) => stray(4 * (y * this.width + x), channel));
    return this.count(isStray) / this.count();
  }
}

/** A test for `find`: opaque, and within `tolerance` of a colour. */
export function near(color, tolerance = 30) {
  return (...pixel) => pixel[3] > 200 && color.every((value, i) => Math.abs(pixel[i] - value) <= tolerance);
}

export function expectColor(pixel, color, tolerance = 1) {
  const close = color.every((value, i) => Math.abs(pixel[i] - value) <= tolerance);
  expect(close, `(${pixel}) should be within ${tolerance} of (${color})`).to.equal(true);
}
