import type { Mesh } from '../../geometry/mesh.js';
import { headOf } from '../detect.js';
import { readAsciiStl } from './ascii-stl.js';
import { countFitsSize, statedCount } from './binary-layout.js';
import { readFacets } from './binary-stl.js';

/** Welded, and without the facet normals, which exporters get wrong. */
export async function readStl(bytes: Uint8Array): Promise<Mesh> {
  let mesh;
  if (countFitsSize(bytes)) mesh = readFacets(bytes, statedCount(bytes));
  else if (isAscii(headOf(bytes))) mesh = readAsciiStl(bytes);
  else mesh = (await import('./wrong-count.js')).readDespiteCount(bytes);
  return { ...(await mesh), up: 'z' };
}

/** Binary files often begin with "solid" too, and ASCII ones may pad their name with zeros. */
function isAscii(head: string): boolean {
  return /loop\s+vertex\s/i.test(head) || /^\s*(solid|facet|#)[^\0]*$/i.test(head);
}
