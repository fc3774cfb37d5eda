import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import type { Gltf } from './schema.js';

const GLB = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;

/** A glTF file's JSON and, from a GLB, a view of its binary chunk. */
export function unpack(bytes: Uint8Array): { json: Gltf; binary?: Uint8Array } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 4 || view.getUint32(0, true) !== GLB) return { json: parseJson(bytes) };

  const need = (length: number) => {
    checkLimit('bytes', length);
    if (length <= bytes.length) return;
    throw new MeshError(
      'truncated',
      `the file is truncated: it needs ${length} bytes, but has ${bytes.length}`,
    );
  };
  need(20);
  checkVersion(view.getUint32(4, true));
  const end = Math.min(view.getUint32(8, true), bytes.length);
  need(view.getUint32(8, true));

  const chunks = new Map<number, Uint8Array>();
  for (let at = 12; at + 8 <= end && chunks.size < 2;) {
    const next = at + 8 + view.getUint32(at, true);
    need(next);
    chunks.set(view.getUint32(at + 4, true), bytes.subarray(at + 8, next));
    at = next;
  }
  const text = chunks.get(JSON_CHUNK);
  if (!text) throw new MeshError('invalid', 'the GLB has no JSON chunk');
  // Some exporters pad the JSON with zeros, where the specification says spaces.
  const json = parseJson(text.subarray(0, text.findLastIndex((byte) => byte !== 0) + 1));
  return { json, binary: chunks.get(BINARY_CHUNK) };
}

function checkVersion(version: number) {
  if (version !== 2) throw new MeshError('unsupported', `glTF ${version} is not supported, only glTF 2`);
}

function parseJson(bytes: Uint8Array): Gltf {
  const text = new TextDecoder().decode(bytes);
  let json: Gltf | null;
  try {
    json = JSON.parse(text) as Gltf | null;
  } catch (error) {
    throw explain(text, (error as Error).message);
  }
  const version = parseInt(String(json?.asset?.version));
  if (!json || !version) throw new MeshError('unsupported', 'the JSON is not glTF: it has no asset.version');
  checkVersion(version);
  return json;
}

/** Engines seldom say where JSON goes wrong, or that it just stops, so look for a stray word or an open end. */
function explain(text: string, reason: string): MeshError {
  if (!text.trim()) return new MeshError('empty', 'the file is empty');
  const syntax = (at: number, cause: string) =>
    new MeshError('syntax', `line ${text.slice(0, at).split(/\r\n?|\n/).length}: ${cause}`);

  let depth = 0;
  for (const { 0: token, 1: word, index } of text.matchAll(
    /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]|([^\s"[\]{},:]+)/g,
  )) {
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    const isCut = depth > 0 && index + token.length === text.length;
    if (word && !isCut && !/^(true|false|null|-?\d+(\.\d+)?(e[+-]?\d+)?)$/i.test(word)) {
      return syntax(index, `expected a number or a quoted string, but found "${word.slice(0, 40)}"`);
    }
  }
  if (depth > 0) return new MeshError('truncated', 'the file is truncated: its JSON stops before the end');
  const position = /position (\d+)/.exec(reason);
  return position
    ? syntax(Number(position[1]), reason)
    : new MeshError('syntax', `the JSON is not valid: ${reason}`);
}
