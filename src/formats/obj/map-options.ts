import { gather } from '../../geometry/attributes.js';
import { firstCorner, type Mesh, type Texture } from '../../geometry/mesh.js';
import { finiteOrZero } from '../scanner.js';
import { numbersIn } from './read-mtl.js';

/** Applies each part's `map_Kd` options: `-clamp` to its texture, and scale and offset to its UVs. */
export function applyMapOptions(mesh: Mesh, optionsOfParts: string[]): void {
  const clamped = new Map<Texture, Texture>();
  for (const [i, part] of (mesh.parts ?? []).entries()) {
    const { texture } = part;
    if (!texture) continue;
    const options = optionsOfParts[i];
    if (/-clamp\s+on/i.test(options)) {
      if (!clamped.has(texture))
        clamped.set(texture, { ...texture, bytes: texture.bytes.slice(), wrap: ['clamp', 'clamp'] });
      part.texture = clamped.get(texture);
    }

    const [scaleU = 1, scaleV = 1] = numbersIn(/-s(\s[^a-z]*)/i.exec(options)?.[1] ?? '');
    const [offsetU = 0, offsetV = 0] = numbersIn(/-o(\s[^a-z]*)/i.exec(options)?.[1] ?? '');
    if (!mesh.uvs || (scaleU === 1 && scaleV === 1 && !offsetU && !offsetV)) continue;
    // Parts that share a vertex may map it differently.
    if (mesh.uvs.per === 'vertex') mesh.uvs = { per: 'corner', data: gather(mesh.uvs.data, 2, mesh.indices) };
    const { data } = mesh.uvs;
    const end = firstCorner(mesh.offsets, part.firstFace + part.faceCount);
    for (let corner = firstCorner(mesh.offsets, part.firstFace); corner < end; corner++) {
      data[2 * corner] = finiteOrZero(data[2 * corner] * scaleU + offsetU);
      // The options count V from the bottom, as the file does.
      data[2 * corner + 1] = finiteOrZero(1 - ((1 - data[2 * corner + 1]) * scaleV + offsetV));
    }
  }
}
