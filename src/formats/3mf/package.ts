import { MeshError } from '../../geometry/mesh-error.js';
import { toPath } from '../assembly/paths.js';
import { readXml } from './xml.js';
import { listZip, type ZipEntry } from './zip.js';

/** A 3MF file's parts, by the rules of the Open Packaging Conventions. */
export interface Package {
  find: (path: string) => ZipEntry | undefined;
  /** The model part that holds the build. */
  root: ZipEntry;
}

export function openPackage(bytes: Uint8Array): Package {
  const entries = new Map(listZip(bytes).map((entry) => [normalize(entry.name), entry]));
  const find = (path: string) => entries.get(normalize(path));

  let target = '3D/3dmodel.model';
  const relationships = find('_rels/.rels');
  if (relationships) {
    const Relationship = ({ Type, Target }: Record<string, string | undefined>) => {
      if (Target && Type?.endsWith('/3dmodel')) target = Target;
    };
    readXml(relationships, { elements: { Relationships: () => ({ elements: { Relationship } }) } });
  }
  const root = find(target);
  if (!root)
    throw new MeshError('unsupported', `the file is a zip archive, but not 3MF: it has no ${target}`);
  return { find, root };
}

/** Part names ignore case, and writers differ on the leading slash and on escapes. */
function normalize(path: string) {
  return toPath(path)
    .replace(/^\.?\//, '')
    .toLowerCase();
}
