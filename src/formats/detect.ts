import type { Format } from './read-mesh.js';
import { decodeText } from './scanner.js';
import { countFitsSize } from './stl/binary-layout.js';

/** The first match wins. Markup may quote a model, so it matches none. */
const SIGNATURES: [Format | undefined, RegExp][] = [
  ['gltf', /^(glTF[^ -~]|\s*{\s*")/],
  // eslint-disable-next-line no-control-regex -- a ZIP archive's magic number
  ['3mf', /^PK\x03\x04/],
  [undefined, /^\s*</],
  ['ply', /^\s*ply\s+(format|comment|obj_info)\s/i],
  ['off', /^(\s|#.*[\r\n])*[STCN4]*OFF[\s\d#][^\0]*$/i],
  ['stl', /^[ \t]*(facet\s+normal|outer\s+loop)\s/im],
  ['obj', /^[ \t]*v[ \t]+[-+.,\d]+[-+\de]*[ \t]/im],
];

/** The format that the content shows, if it shows one. */
export function formatOfContent(bytes: Uint8Array): Format | undefined {
  // A binary STL's header is free text, and may begin like any other format.
  if (countFitsSize(bytes)) return 'stl';
  const head = headOf(bytes);
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}

/** Enough of a file to tell what it is. */
export function headOf(bytes: Uint8Array): string {
  return decodeText(bytes.subarray(0, 2048));
}

/** The last segment of a path, or of a URL without its query. */
export function fileName(path: string): string {
  const bare = /^(data|blob):/i.test(path) ? '' : path.replace(/\?.*|(?<=\.\w+)#[^.]*$/s, '');
  return bare.split(/[/\\]/).pop()!;
}
