import { readMesh, type Format } from '../formats/read-mesh.js';
import type { Mesh } from '../geometry/mesh.js';
import { bytesOf, download } from './download.js';

/** A model's bytes, and where its side files may come from. */
export interface FileSource {
  data: Uint8Array<ArrayBuffer> | Blob;
  name?: string;
  format?: Format;
  /** The files given with it, by path. */
  files?: [path: string, file: Blob][];
  /** Where it was fetched from, after redirects. */
  url?: string;
  credentials?: RequestCredentials;
  /** Only for reading in place. A worker is ended instead. */
  signal?: AbortSignal;
}

export async function readFile(source: FileSource): Promise<Mesh> {
  const open = async (path: string) => {
    const data = source.url
      ? await fetchBeside(source, path)
      : (await import('./find-among.js')).findAmong(source.files ?? [], path);
    return data && bytesOf(data);
  };
  return readMesh(await bytesOf(source.data), { name: source.name, format: source.format, open });
}

function fetchBeside(
  { url: base, credentials, signal }: FileSource,
  path: string,
): ReturnType<typeof download> | undefined {
  const url = new URL(path.replace(/[%#?]/g, encodeURIComponent), base);
  // A blob: URL has the page's origin, but is a file that someone picked.
  if (!/^http/.test(base!) || !url.href.startsWith(`${new URL(base!).origin}/`)) return undefined;
  // A redirect must not lead out of that origin either, and fetch can check this only for the page's own.
  const rule: RequestInit = url.origin === origin ? { mode: 'same-origin' } : { redirect: 'error' };
  return download(fetch(url, { credentials, signal, ...rule }));
}
