import { fileName } from '../formats/detect.js';
import { aboutFile } from '../formats/read-mesh.js';
import { bytesOf, download, type OnProgress } from '../jobs/download.js';
import type { FileSource } from '../jobs/read-file.js';
import type { Opened } from './content.js';

/** A file of more bytes than this is read in a worker. */
const LARGE = 1e6;

export function openURL(
  url: string,
  request: Promise<Response>,
  options: Pick<FileSource, 'format' | 'credentials'>,
  onProgress: OnProgress,
): Promise<Opened> {
  let name = fileName(url);
  try {
    name = decodeURIComponent(name);
  } catch {
    // A percent sign that escapes nothing is part of the name.
  }
  return named(name, async () => {
    let warm = false;
    const data = await download(request, (loaded, total) => {
      if (!warm && (warm = Math.max(loaded, total) > LARGE))
        import('../jobs/pool.js').then(
          (pool) => pool.warmUp(options.format ?? name),
          () => {},
        );
      onProgress(loaded, total);
    });
    return { data, name, url: (await request).url, ...options };
  });
}

/** Gets a file, and puts its name in front of any error. */
export async function named(path: string, get: () => FileSource | Promise<FileSource>): Promise<Opened> {
  try {
    const file = await get();
    return { source: { file }, heavy: await isHeavy(file.data), name: fileName(path) };
  } catch (error) {
    throw aboutFile(path, error);
  }
}

/** A small file can hold a large mesh: packed, or in buffers that it only names. */
async function isHeavy(data: Uint8Array | Blob): Promise<boolean> {
  const size = 'size' in data ? data.size : data.length;
  const head = new TextDecoder().decode(await bytesOf(data.slice(0, 2 ** 15)));
  const packing = /^PK|_(draco|meshopt)_/.test(head) ? 10 : 1;
  const buffers = Array.from(head.matchAll(/"byteLength"\s*:\s*(\d+)/g), (match) => Number(match[1]));
  return packing * Math.max(size, ...buffers) > LARGE;
}
