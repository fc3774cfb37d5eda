/** Characters of base64 decoded at a time, so that a large buffer never exists as a second string. */
const SLICE = 4 * 4096;

/** `fetch` would do this, but a content security policy may forbid it. */
export function decodeDataUrl(url: string): Uint8Array {
  const comma = url.indexOf(',');
  const isBase64 = /;base64$/i.test(url.slice(0, comma));
  let text = unescape(url.slice(comma + 1));
  if (isBase64) text = text.replace(/\s/g, '');
  const bytes = new Uint8Array(isBase64 ? 0.75 * text.length : text.length);
  let length = 0;
  for (let at = 0; at < text.length; at += SLICE) {
    const slice = text.slice(at, at + SLICE);
    const decoded = isBase64 ? atob(slice) : slice;
    for (let i = 0; i < decoded.length; i++) bytes[length++] = decoded.charCodeAt(i);
  }
  return bytes.subarray(0, length);
}
