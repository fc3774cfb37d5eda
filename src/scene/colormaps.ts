import {
  interpolateBlues,
  interpolateCividis,
  interpolateGreys,
  interpolateInferno,
  interpolateMagma,
  interpolatePlasma,
  interpolateRdBu,
  interpolateSpectral,
  interpolateTurbo,
  interpolateViridis,
} from 'd3-scale-chromatic';

const sampled = (interpolate: (t: number) => string) => () =>
  Array.from({ length: 65 }, (_, i) => interpolate(i / 64));

/** Each map's evenly spaced stops, as CSS colours. */
export const COLORMAPS: Record<string, () => string[]> = {
  viridis: sampled(interpolateViridis),
  plasma: sampled(interpolatePlasma),
  inferno: sampled(interpolateInferno),
  magma: sampled(interpolateMagma),
  cividis: sampled(interpolateCividis),
  turbo: sampled(interpolateTurbo),
  // Kenneth Moreland's diverging map, at every eighth.
  coolwarm: () => '#3b4cc0 #6282ea #8db0fe #b8d0f9 #dddddd #f5c4ad #f49a7b #de604d #b40426'.split(' '),
  rdbu: sampled(interpolateRdBu),
  spectral: sampled(interpolateSpectral),
  blues: sampled(interpolateBlues),
  greys: sampled(interpolateGreys),
};
