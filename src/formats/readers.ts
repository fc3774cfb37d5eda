import type { Reader } from './reader.js';

export type Format = 'stl' | 'obj' | 'ply' | 'off' | 'gltf' | '3mf';

/** Each format's reader, under its file extension. It loads when it is first asked for. */
export const READERS: Record<Format, () => Promise<Reader>> = {
  stl: async () => (await import('./stl/read-stl.js')).readStl,
  obj: async () => (await import('./obj/read-obj.js')).readObj,
  ply: async () => (await import('./ply/read-ply.js')).readPly,
  off: async () => (await import('./off/read-off.js')).readOff,
  gltf: async () => (await import('./gltf/read-gltf.js')).readGltf,
  '3mf': async () => (await import('./3mf/read-3mf.js')).read3mf,
};

/** The format that the extension of a name, a path or a URL suggests. */
export function formatOfName(name: string): Format | undefined {
  const extension = /(\w*)(#[^.]*)?$/
    .exec(name.slice(0, 2000).split('?')[0].toLowerCase())![1]
    .replace('glb', 'gltf');
  return Object.hasOwn(READERS, extension) ? (extension as Format) : undefined;
}

/** Starts to fetch the reader that a name suggests, so that it downloads beside the model. */
export function preloadReader(name: string): Format | undefined {
  const format = formatOfName(name);
  // A failure shows when the reader is needed.
  if (format) READERS[format]().catch(() => {});
  return format;
}
