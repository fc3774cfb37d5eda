import type { Format } from '../formats/read-mesh.js';
import { createMesh, type MeshInput } from '../geometry/create-mesh.js';
import { MeshError } from '../geometry/mesh-error.js';
import { HEAVY } from '../jobs/jobs.js';
import type { Opened } from './content.js';

/** Copied here and now, since the caller's object may be a framework's proxy, which no worker can receive. */
export function openData(input: MeshInput): Opened {
  const mesh = createMesh(input);
  return { source: { mesh }, heavy: Math.max(mesh.indices.length, mesh.positions.length) > 3 * HEAVY };
}

/** The text of a `<script type="model/…">` or `<script type="application/json">` child. */
export function openInline(type: string, text: string): Opened {
  const format = type.toLowerCase().replace(/^\w+\/|\+.*/g, '');
  const name = `inline ${format.toUpperCase()}`;
  if (format !== 'json') {
    const data = new TextEncoder().encode(text);
    return { source: { file: { data, name, format: format as Format } }, heavy: data.length > 40 * HEAVY };
  }
  let input: MeshInput;
  try {
    input = JSON.parse(text) as MeshInput;
  } catch (error) {
    throw new MeshError('syntax', `${name}: ${(error as Error).message}`);
  }
  return openData(input);
}
