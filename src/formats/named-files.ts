import type { Texture } from '../geometry/mesh.js';
import type { SideFiles } from './reader.js';

export type NamedFiles = (
  written: string,
  folder?: string,
) => Promise<Required<Pick<Texture, 'bytes' | 'name'>> | undefined>;

/**
 * Opens files under the paths that exporters write, each once: quoted, with backslashes, or true only
 * on their author's disk. A file that is not at its path is looked for in `folder`, then beside the model.
 */
export function toNamedFiles(sideFiles: SideFiles): NamedFiles {
  const opened = new Map<string, ReturnType<NamedFiles>>();

  return async (written, folder = '') => {
    const path = written.replace(/^"|"$/g, '').replace(/\\+/g, '/').replace(/^\.\//, '');
    const base = path.split('/').pop()!;
    const exact = /^(\/|([a-z]|file):)/i.test(path) ? [] : [/^\w+:/.test(path) ? path : folder + path];
    for (const name of base ? [...exact, folder + base, base] : []) {
      if (!opened.has(name))
        opened.set(
          name,
          sideFiles(name).then((bytes) => bytes && { bytes, name }),
        );
      const file = await opened.get(name);
      if (file) return file;
    }
    return undefined;
  };
}
