import type { Mesh } from '../../geometry/mesh.js';

const FLAG = 0x8000;

/**
 * A facet's attribute word holds five bits a channel, under one of two conventions.
 * - Materialise Magics: the header has `COLOR=` and a default. Red is lowest; the flag means the default.
 * - VisCAM and SolidView: blue is lowest; the flag means that the facet has a colour.
 */
export function facetColors(
  header: string,
  count: number,
  wordAt: (facet: number) => number,
): Pick<Mesh, 'colors'> {
  const marker = header.indexOf('COLOR=');
  const isMagics = marker >= 0;

  // One byte repeated in every word is padding: zeros, spaces or an allocator's fill.
  const first = wordAt(0);
  let isPadding = first >> 8 === (first & 0xff);
  for (let facet = 1; facet < count; facet++) isPadding &&= wordAt(facet) === first;
  if (isPadding && !isMagics) return {};

  // Exporters disagree on the default's alpha, so it is taken as opaque.
  const fallback = isMagics ? [...[6, 7, 8].map((at) => header.charCodeAt(marker + at)), 255] : [0, 0, 0, 0];
  const data = new Uint8Array(4 * count);
  for (let facet = 0; facet < count; facet++) {
    const word = wordAt(facet);
    const hasOwn = !isPadding && isMagics === word < FLAG;
    for (let channel = 0; channel < 3; channel++) {
      const level = (word >> (5 * (isMagics ? channel : 2 - channel))) & 31;
      data[4 * facet + channel] = hasOwn ? Math.round((level * 255) / 31) : fallback[channel];
    }
    data[4 * facet + 3] = hasOwn ? 255 : fallback[3];
  }
  return { colors: { per: 'face', data } };
}
