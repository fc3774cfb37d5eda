import { checkLimit } from '../geometry/limits.js';
import { MeshError } from '../geometry/mesh-error.js';

const BLOCK = 2 ** 22;
const TELL_MS = 20;

/** `total` is 0 where the server does not tell it. */
export type OnProgress = (loaded: number, total: number) => void;

/**
 * A response's body. One of a stated length fills a single buffer. Any other is handed to the browser
 * block by block as a `Blob`, which it can keep on disk, so an endless one reaches the limit without harm.
 */
export async function download(
  request: Promise<Response>,
  onProgress?: OnProgress,
): Promise<Uint8Array<ArrayBuffer> | Blob> {
  const response = await request.catch(() => {
    throw new MeshError(
      'network',
      'the request failed: the server is out of reach, or does not allow this origin (CORS)',
    );
  });
  const reader = response.body?.getReader();
  try {
    if (!response.ok) throw new MeshError('network', `HTTP ${response.status} ${response.statusText}`.trim());
    const stated = Number(response.headers.get('content-length')) || 0;
    checkLimit('bytes', stated);
    const blocks: Blob[] = [];
    let buffer = new Uint8Array(stated || BLOCK);
    let used = 0;
    let loaded = 0;
    let toldAt = -Infinity;
    const cutOff = () => {
      throw new MeshError(
        'truncated',
        `the download was truncated after ${loaded.toLocaleString('en')} bytes`,
      );
    };
    for (let chunk; (chunk = (await reader?.read().catch(cutOff))?.value);) {
      checkLimit('bytes', (loaded += chunk.length));
      if (used + chunk.length > buffer.length) {
        blocks.push(new Blob([buffer.subarray(0, used), chunk]));
        used = 0;
        if (buffer.length < BLOCK) buffer = new Uint8Array(BLOCK);
      } else {
        buffer.set(chunk, used);
        used += chunk.length;
      }
      if (loaded === stated || performance.now() < toldAt + TELL_MS) continue;
      // The stated length is of the compressed body, where there is one.
      onProgress?.(loaded, loaded > stated || response.headers.has('content-encoding') ? 0 : stated);
      // Chunks that are waiting would otherwise all be read in one long task.
      await new Promise((later) => setTimeout(later));
      toldAt = performance.now();
    }
    onProgress?.(loaded, loaded);
    return blocks.length ? new Blob([...blocks, buffer.subarray(0, used)]) : buffer.subarray(0, used);
  } finally {
    reader?.cancel().catch(() => {});
  }
}

export async function bytesOf(data: Uint8Array | Blob): Promise<Uint8Array> {
  // Not `instanceof Blob`, which a file from another frame fails.
  if (ArrayBuffer.isView(data)) return data;
  checkLimit('bytes', data.size);
  return new Uint8Array(await data.arrayBuffer());
}
