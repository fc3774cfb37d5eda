import type { Attribute } from '../geometry/mesh.js';

/** One channel of an item's colour: red, green, blue or alpha. NaN where the file gives none. */
export type ChannelAt = (item: number, channel: number) => number;

/**
 * Colours as bytes. Files write them from 0 to 1, to 255 or to 65535 and seldom say which, so the
 * largest value decides, given the least that full intensity can be. Alpha is judged by itself.
 */
export function toColors(
  per: Attribute['per'],
  count: number,
  channelAt: ChannelAt,
  leastFull = 1,
): Attribute<Uint8Array> {
  let brightest = leastFull;
  let mostOpaque = 0;
  for (let item = 0; item < count; item++) {
    for (let channel = 0; channel < 3; channel++)
      brightest = Math.max(brightest, channelAt(item, channel) || 0);
    mostOpaque = Math.max(mostOpaque, channelAt(item, 3) || 0);
  }

  const [colorScale, alphaScale] = [scaleToByte(brightest), scaleToByte(mostOpaque)];
  const data = new Uint8ClampedArray(4 * count);
  for (let item = 0; item < count; item++) {
    if (Number.isNaN(channelAt(item, 2))) continue;
    for (let channel = 0; channel < 3; channel++)
      data[4 * item + channel] = channelAt(item, channel) * colorScale;
    const alpha = channelAt(item, 3);
    // An alpha of zero throughout is a channel that the exporter never filled.
    data[4 * item + 3] = mostOpaque && alpha >= 0 ? alpha * alphaScale : 255;
  }
  return { per, data: new Uint8Array(data.buffer) };
}

/** Fractions may overshoot 1 a little. */
function scaleToByte(largest: number): number {
  return largest < 2 ? 255 : largest < 256 ? 1 : 255 / 65535;
}
