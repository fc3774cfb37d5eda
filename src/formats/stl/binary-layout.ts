/** 80 bytes of free text, then the count. */
export const HEADER = 84;
/** A normal and three corners as floats, then an attribute word. */
export const FACET = 50;

/** Whether the file is as long as a binary STL with its count, give or take a few trailing bytes. */
export function countFitsSize(bytes: Uint8Array): boolean {
  const room = facetsWithRoom(bytes);
  return (room > 0 || bytes.length === HEADER) && statedCount(bytes) === room;
}

export function statedCount(bytes: Uint8Array): number {
  return viewOf(bytes).getUint32(HEADER - 4, true);
}

export function facetsWithRoom(bytes: Uint8Array): number {
  return Math.floor((bytes.length - HEADER) / FACET);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
