import { inflateSync } from 'node:zlib';

const hex = (bytes) => `#${Buffer.from(bytes).toString('hex')}`;

/** The colour images of a PDF that Chromium wrote, the colours of its vector fills, and whether anything is erased. */
export function contentsOf(pdf) {
  const text = pdf.toString('latin1');
  const images = [];
  const fills = new Set();
  for (const match of text.matchAll(/\d+ 0 obj\n<<((?:(?!endobj)[^])*?)>> stream\n/g)) {
    const [head, dictionary] = match;
    if (!dictionary.includes('/FlateDecode')) continue;
    const number = (key) => Number(new RegExp(`/${key} (\\d+)`).exec(dictionary)?.[1]);
    const start = match.index + head.length;
    const data = inflateSync(pdf.subarray(start, start + number('Length')));
    const [width, height] = [number('Width'), number('Height')];
    if (data.length === 3 * width * height) {
      const middle = 3 * ((height >> 1) * width + (width >> 1));
      images.push({ width, center: hex(data.subarray(middle, middle + 3)) });
    } else if (!width) {
      for (const [, ...rgb] of data.toString('latin1').matchAll(/([\d.]+) ([\d.]+) ([\d.]+) rg/g))
        fills.add(hex(rgb.map((share) => Math.round(255 * share))));
    }
  }
  // Skia writes the clearing of a canvas as a mask over all that the sheet holds so far.
  return { images, fills, erases: /\/Type \/Mask/.test(text) };
}
