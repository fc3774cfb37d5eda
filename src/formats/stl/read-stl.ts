import type { Mesh } from '../../geometry/mesh.js';
import { headOf } from '../detect.js';
import { readAsciiStl } from './ascii-stl.js';
import { countFitsSize, readBinaryStl } from './binary-stl.js';

/** Welded, and without the facet normals, which exporters get wrong. */
export function readStl(bytes: Uint8Array): Mesh {
  return { ...(isAscii(bytes) ? readAsciiStl(bytes) : readBinaryStl(bytes)), up: 'z' };
}

/** Binary files often begin with "solid" too, and ASCII ones may pad their name with zeros. */
function isAscii(bytes: Uint8Array): boolean {
  if (countFitsSize(bytes)) return false;
  const head = headOf(bytes);
  return /\sloop\s+vertex\s/i.test(head) || (!head.includes('\0') && /^\s*(solid|facet|#)/i.test(head));
}
