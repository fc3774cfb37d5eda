import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const inputs = [
  'package.json',
  'rollup.config.mjs',
  ...['src', 'scripts'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(ts|mjs)$/.test(name))
      .map((name) => `${folder}/${name}`),
  ),
];

/** In every chunk's name, so that no cache mixes two builds. One id for all compresses far better than a hash each. */
export const BUILD_ID = inputs
  .sort()
  .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256'))
  .digest('hex')
  .slice(0, 6);

/** Modules that are nearly always wanted together, and compress better so. Rollup places the rest. */
const CHUNKS = {
  files:
    /src\/(element\/file-content|jobs\/(download|read-file)|formats\/(read-mesh|detect|scanner|side-files|number-list|positions|parts|face-list|stl\/binary-layout))\.ts/,
  mtl: /src\/formats\/(obj\/(apply-materials|read-mtl)|named-files)\.ts/,
  pictures: /src\/(element\/pictures|render\/webgl\/images)\.ts/,
  overlays: /src\/(scene\/(overlays\/(?!problems)[\w-]+|format-number)|render\/webgl\/lines-pass)\.ts/,
  sight:
    /src\/(element\/picking|scene\/(sight|cap|projection|labels|marks|pick)|render\/vector\/(canvas|label-layer)|render\/webgl\/cap-pass)\.ts/,
  vector: /src\/(render\/vector\/|element\/exports)/,
  quickening: /src\/(element\/quickening|render\/webgl\/fence|geometry\/(solid|edges))\.ts/,
  rays: /src\/geometry\/(ray-tree|cast-ray)\.ts/,
};

/** Small modules that several chunks share. They ride in the script itself. */
const SHARED = /src\/(index|geometry\/(limits|origin))\.ts/;

export function chunkOf(id, { getModuleInfo }) {
  const path = (module) => decodeURIComponent(module).replaceAll('\\', '/');
  const seen = new Set();
  const inScript = (module) =>
    !seen.has(module) &&
    seen.add(module) &&
    (SHARED.test(path(module)) || getModuleInfo(module).importers.some(inScript));
  if (inScript(id)) return 'index';
  return Object.keys(CHUNKS).find((name) => CHUNKS[name].test(path(id)));
}
