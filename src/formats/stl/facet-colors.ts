import type { Mesh } from '../../geometry/mesh.js';

const FLAG = 0x8000;

/**
 * A facet's attribute word holds five bits a channel, under one of two conventions.
 * - Materialise Magics: the header has `COLOR=` and a default. Red is lowest; the flag means the default.
 * - VisCAM and SolidView: blue is lowest; the flag means that the facet has a colour.
 */
export function facetColors(
  header: Uint8Array,
  count: number,
  wordAt: (facet: number) => number,
): Mesh['colors'] {
  if (!count) return undefined;
  const marker = String.fromCharCode(...header).indexOf('COLOR=');
  const isMagics = marker >= 0;

  // One byte repeated in every word is padding: zeros, spaces or an allocator's fill.
  const first = wordAt(0);
  let isPadding = first >> 8 === (first & 0xff);
  let anyFlag = 0;
  for (let facet = 0; facet < count; facet++) {
    const word = wordAt(facet);
    isPadding &&= word === first;
    anyFlag |= word & FLAG;
  }
  if (!isMagics && (isPadding || !anyFlag)) return undefined;

  // Exporters disagree on the default's alpha, so it is taken as opaque.
  const fallback = Uint8Array.of(0, 0, 0, isMagics ? 255 : 0);
  if (isMagics) fallback.set(header.subarray(marker + 6, marker + 9));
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
  return { per: 'face', data };
}
