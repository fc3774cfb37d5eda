import type { Format } from '../formats/readers.js';
import { checkLimit } from '../geometry/limits.js';
import type { OnProgress } from '../jobs/download.js';
import type { Opened } from './content.js';
import { named } from './file-content.js';

/** A model, alone or among its side files. */
export function openFiles(
  files: Blob[],
  format: Format | undefined,
  onProgress: OnProgress,
): Promise<Opened> {
  const paths = files.map((file: Partial<File>) => file.webkitRelativePath || file.name || '');
  const first = (pattern: RegExp) => paths.findIndex((path) => pattern.test(path));
  const candidates = [/\.(gltf|glb|obj|3mf|stl|ply|off)$/i, /^(?!.*\.(mtl|bin|png|jpe?g|webp|txt)$)/i, /^/];
  const index = candidates.map(first).find((found) => found >= 0)!;
  const [data, name] = [files[index], paths[index]];
  return named(name, () => {
    checkLimit('bytes', data.size);
    onProgress(data.size, data.size);
    return { data, name, format, files: paths.map((path, i) => [path, files[i]]) };
  });
}
