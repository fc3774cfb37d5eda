const LOADERS = {
  images: () => import('./webgl/images.js'),
  blend: () => import('./webgl/blend-pass.js'),
  lines: () => import('./webgl/lines-pass.js'),
  cap: () => import('./webgl/cap-pass.js'),
  labels: () => import('./vector/label-layer.js'),
  vector: () => import('./vector/fallback.js'),
};

export type PainterName = keyof typeof LOADERS;

/** The lazy drawing code that has arrived. Drawing cannot wait, so whoever builds a scene loads it first. */
export const painters: { [Name in PainterName]?: Awaited<ReturnType<(typeof LOADERS)[Name]>> } = {};

export async function loadPainter(name: PainterName): Promise<void> {
  if (!painters[name]) Object.assign(painters, { [name]: await LOADERS[name]() });
}
