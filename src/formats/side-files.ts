import type { OpenFile, SideFiles } from './reader.js';

/** Gives readers one way to a side file: it decodes `data:` URLs, and a failure is a missing file. */
export function toSideFiles(open?: OpenFile): SideFiles {
  return async (path) => {
    try {
      if (/^data:/i.test(path)) return (await import('./data-url.js')).decodeDataUrl(path);
      const bytes = await open?.(path);
      // A copy, so that a mesh may keep and transfer it without taking the caller's.
      return bytes && (ArrayBuffer.isView(bytes) ? new Uint8Array(bytes) : new Uint8Array(bytes.slice(0)));
    } catch {
      return undefined;
    }
  };
}
