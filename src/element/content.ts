import { preloadReader } from '../formats/readers.js';
import type { OnProgress } from '../jobs/download.js';
import { HEAVY, type Source } from '../jobs/jobs.js';
import type { Settings } from './attributes.js';

export interface Opened {
  source: Source;
  /** Whether it is worth a worker. */
  heavy: boolean;
  /** For the accessible name. */
  name?: string;
}

/** One thing to show. */
export interface Content {
  /** It is new content when any of these has changed. */
  keys: unknown[];
  /** Whether it comes from `src`, and so may take any time. */
  remote?: boolean;
  inline?: boolean;
  open(signal: AbortSignal, onProgress: OnProgress): Promise<Opened>;
}

/** The first of `mesh`, `src`, an inline child and `shape`. */
export function contentOf(host: Element, settings: Settings): Content | undefined {
  const { mesh, src, format, shape, rows, columns, radius, tube, depth } = settings;
  if (mesh) return { keys: [mesh], open: async () => (await import('./data-content.js')).openData(mesh[0]) };

  if (src.length) {
    const credentials = settings.crossOrigin === 'use-credentials' ? 'include' : 'same-origin';
    const open: Content['open'] = async (signal, onProgress) => {
      const [url] = src;
      const likely = preloadReader(format ?? (typeof url === 'string' ? url : ((url as File).name ?? '')));
      // These nearly always have materials.
      if (likely === 'gltf' || likely === '3mf') import('../scene/paint.js').catch(() => {});
      if (typeof url !== 'string')
        return (await import('./given-files.js')).openFiles(src as Blob[], format, onProgress);
      // The model and the code that reads it download together.
      const request = fetch(url, { signal, credentials });
      request.catch(() => {});
      return (await import('./file-content.js')).openURL(url, request, { format, credentials }, onProgress);
    };
    return { keys: [...src, format, credentials], remote: true, open };
  }

  const script = host.querySelector<HTMLScriptElement>(
    ':scope > script:is([type^="model/" i], [type="application/json" i])',
  );
  if (script?.text.trim()) {
    const { type, text } = script;
    return {
      keys: [type, text],
      inline: true,
      open: async () => (await import('./data-content.js')).openInline(type, text),
    };
  }

  if (!shape && !rows && !columns) return undefined;
  const name = shape ?? 'torus';
  const options = { rows, columns, radius, tube, depth };
  return {
    keys: [name, ...Object.values(options)],
    async open() {
      const { shapeCells } = await import('../geometry/shapes/create-shape.js');
      return { source: { shape: { name, options } }, heavy: 2 * shapeCells(name, options) > HEAVY, name };
    },
  };
}
