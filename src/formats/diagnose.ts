import { MeshError } from '../geometry/mesh-error.js';
import type { Format } from './read-mesh.js';
import { Scanner } from './scanner.js';

const READABLE = 'STL, OBJ, PLY, OFF, glTF or 3MF';
const EXPORT = `export it as ${READABLE}`;
const UNPACK = 'unpack it first';
const NO_MODEL = `use ${READABLE}`;

/* eslint-disable no-control-regex -- magic numbers */
/** Files that arrive in place of a mesh: how they begin, what they are, and what to do. */
const OTHER_FILES: [signature: RegExp, kind: string, advice: string][] = [
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer', 'fetch the real file with git lfs pull'],
  [/^\s*(?=<)[^]*?<COLLADA/, 'a COLLADA file', EXPORT],
  [/^\s*(?=<)[^]*?<amf\b/, 'an AMF file', EXPORT],
  [/^\s*(?=<)[^]*?<X3D\b/, 'an X3D file', EXPORT],
  [/^(# vtk DataFile|\s*(?=<)[^]*?<VTKFile)/, 'a VTK file', EXPORT],
  [/^\s*(?=<)[^]*?<(!doctype html|html|head|body)\b/i, 'an HTML page', 'check the address'],
  [/^\s*(?=<)[^]*?<svg\b/, 'an SVG image', NO_MODEL],
  [/^\s*<(script|meta|title|div|h1|p|br)\b/i, 'an HTML page', 'check the address'],
  [/^\s*<[?!a-z][^\0]*$/i, 'an XML document', 'check the address'],
  [
    /^[ -~]{0,40}(not found|forbidden|unauthorized|access denied|server error)[ -~]{0,40}\s*$/i,
    "a server's error message",
    'check the address',
  ],
  [/^\x89PNG/, 'a PNG image', NO_MODEL],
  [/^\xff\xd8\xff/, 'a JPEG image', NO_MODEL],
  [/^GIF8[79]a/, 'a GIF image', NO_MODEL],
  [/^RIFF[^]{4}WEBP/, 'a WebP image', NO_MODEL],
  [/^BM[^]{4}\0{4}[^]{2}\0\0[^\0]\0{3}/, 'a BMP image', NO_MODEL],
  [/^(II\*\0|MM\0\*)/, 'a TIFF image', NO_MODEL],
  [/^[^]{4}ftyp(avif|hei|mif1)/, 'an AVIF or HEIF image', NO_MODEL],
  [/^%PDF-/, 'a PDF document', NO_MODEL],
  [/^\x1f\x8b\x08/, 'a gzip archive', UNPACK],
  [/^7z\xbc\xaf/, 'a 7-Zip archive', UNPACK],
  [/^Rar!/, 'a RAR archive', UNPACK],
  [/^PK\x05\x06/, 'an empty ZIP archive', NO_MODEL],
  [/^\s*ISO-10303-21/, 'a STEP file', EXPORT],
  [/^.{72}S[ 0]{6}1\s/, 'an IGES file', EXPORT],
  [/^(Kaydara FBX|; FBX)/, 'an FBX file', EXPORT],
  [/^BLENDER[-_\d]/, 'a Blender project', EXPORT],
  [/^(PXR-USDC|#usda)/, 'a USD file', EXPORT],
  [/^#VRML/, 'a VRML file', EXPORT],
  [/^MM[^]{4}\x02\0\x0a\0/, 'a 3DS file', EXPORT],
  [/^3D Geometry File Format/, 'a Rhino 3DM file', EXPORT],
  [/^(AC10\d\d\0|\s*0\s+SECTION\s)/, 'an AutoCAD DWG or DXF file', EXPORT],
  [/^\xff\xfe\xff\x0eS\0k\0/, 'a SketchUp file', EXPORT],
  [/^DRACO[\x01\x02]/, 'a bare Draco file', EXPORT],
  [/^LASF/, 'a LAS point cloud', EXPORT],
  [/^# \.PCD/, 'a PCD point cloud', EXPORT],
  [/^G[01] [XYZEF]-?[\d.]/m, 'G-code', 'open the model that was sliced'],
  [/^(\s|#.*[\r\n])*newmtl\s/, 'an MTL material file', 'open its OBJ file'],
  [/^(\xff\xfe|\xfe\xff\0)([\t-~]\0){4}/, 'UTF-16 text', 'save it as UTF-8'],
];
/* eslint-enable no-control-regex */

/**
 * For a file whose content shows no format at first sight: says what it is instead, or else gives
 * the format worth trying. `stated` is the one that the caller or the file's name gives.
 */
export function diagnose(bytes: Uint8Array, stated?: Format): Format {
  const head = String.fromCharCode(...bytes.subarray(0, 2048)).replace(/^\xef\xbb\xbf/, '');
  if (bytes.length < 2048 && !head.trim()) throw new MeshError('empty', 'the file is empty');

  for (const [signature, kind, advice] of OTHER_FILES) {
    if (signature.test(head))
      throw new MeshError('unsupported', `this is ${kind}, not a mesh that can be read; ${advice}`);
  }
  const format =
    formatAfterComments(bytes) ?? (couldBe(stated, bytes, head) ? stated : guessFormat(bytes, head));
  if (!format) throw new MeshError('unsupported', `the content is not ${READABLE}`);
  return format;
}

/** A licence in comments can be longer than the head that detection sees. */
function formatAfterComments(bytes: Uint8Array): Format | undefined {
  const scanner = new Scanner(bytes);
  scanner.more();
  if (['v', 'mtllib', 'o', 'g'].some((keyword) => scanner.accept(keyword) && scanner.moreOnLine()))
    return 'obj';
  return scanner.accept('off') || scanner.accept('coff') ? 'off' : undefined;
}

/** An OBJ is text, and an STL that is text begins with a keyword, unless it is a header cut short. */
function couldBe(format: Format | undefined, bytes: Uint8Array, head: string): boolean {
  // eslint-disable-next-line no-control-regex -- text has none of these
  const isText = !/[\0-\x08]/.test(head);
  if (format === 'stl') return !isText || bytes.length < 84 || /\b(facet|vertex)\s/i.test(head);
  return format === 'obj' ? isText || /^v\s/im.test(head) : !!format;
}

/** A binary STL has no signature, only a count at byte 80 whose top byte is zero. */
function guessFormat(bytes: Uint8Array, head: string): Format | undefined {
  return /^\s*solid\b/i.test(head) || bytes[83] === 0 ? 'stl' : undefined;
}
