import type { OpenFile, SideFiles } from './reader.js';

/** Gives readers one way to a side file: it decodes `data:` URLs, and a failure is a missing file. */
export function toSideFiles(open?: OpenFile): SideFiles {
  return async (path) => {
    try {
      if (/^data:/i.test(path)) return decodeDataUrl(path);
      const bytes = await open?.(path);
      // A copy, so that a mesh may keep and transfer it without taking the caller's.
      return bytes && (ArrayBuffer.isView(bytes) ? new Uint8Array(bytes) : new Uint8Array(bytes.slice(0)));
    } catch {
      return undefined;
    }
  };
}

/** `fetch` would do this, but a content security policy may forbid it. */
function decodeDataUrl(url: string): Uint8Array {
  const comma = url.indexOf(',');
  let text = unescape(url.slice(comma + 1));
  if (/;base64$/i.test(url.slice(0, comma))) text = atob(text);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
