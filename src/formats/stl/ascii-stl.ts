import type { Mesh, Point } from '../../geometry/mesh.js';
import { VertexTable } from '../../geometry/vertex-table.js';
import { FaceList } from '../face-list.js';
import { toParts, type PartStart } from '../parts.js';
import { Extent } from '../positions.js';
import { LOWER_CASE, Scanner } from '../scanner.js';

/** A facet as exporters write it takes about 200 bytes, and brings half a vertex. */
const BYTES_PER_VERTEX = 400;
const LOWER_V = 118;

export async function readAsciiStl(bytes: Uint8Array, origin?: Point): Promise<Mesh> {
  const scanner = new Scanner(bytes);
  const vertices = new VertexTable(Math.ceil(bytes.length / BYTES_PER_VERTEX));
  const faces = new FaceList();
  const solids: PartStart[] = [];
  const extent = new Extent();
  let isEnded = false;

  function coordinate(axis: number): number {
    scanner.more();
    const value = scanner.coordinate();
    extent.include(axis, value);
    return origin ? value - origin[axis] : value;
  }

  /** Takes a keyword that some exporters write as two words. */
  function acceptEnd(what: string, keyword: string): boolean {
    const start = scanner.at;
    if (scanner.accept(keyword) || (scanner.accept('end') && scanner.more() && scanner.accept(what)))
      return true;
    scanner.at = start;
    return false;
  }

  function expected(keyword: string): never {
    const start = scanner.at;
    scanner.word();
    if (scanner.at === bytes.length) scanner.truncated('it ends before "endsolid"');
    scanner.at = start;
    return scanner.expected(`"${keyword}"`);
  }

  function readFacet(): void {
    // The normal, which may be missing or NaN in any spelling, is passed over: no v comes before "vertex".
    let { at } = scanner;
    while (at < bytes.length && (bytes[at] | LOWER_CASE) !== LOWER_V) at++;
    scanner.at = at;
    let size = 0;
    for (; scanner.more() && scanner.accept('vertex'); size++) {
      faces.addCorner(vertices.add(coordinate(0), coordinate(1), coordinate(2)));
    }
    if (size < 3) expected('vertex');
    if (!acceptEnd('loop', 'endloop')) expected('endloop');
    faces.endFace(size);
    scanner.more();
    if (!acceptEnd('facet', 'endfacet')) expected('endfacet');
  }

  /** A name runs to the end of its line, unless the whole file is on that line. */
  function readName(): string {
    const start = scanner.at;
    while (scanner.moreOnLine()) {
      const end = scanner.at;
      if (scanner.accept('facet') && scanner.moreOnLine() && scanner.accept('normal')) {
        scanner.at = end;
        return '';
      }
      scanner.skipToken();
    }
    scanner.at = start;
    return scanner.restOfLine();
  }

  while (scanner.more()) {
    if (scanner.accept('facet')) {
      readFacet();
      isEnded = false;
    } else if (acceptEnd('solid', 'endsolid')) {
      readName();
      isEnded = true;
    } else if (scanner.accept('solid') || !solids.length) {
      const name = readName();
      solids.push({ firstFace: faces.count, ...(name && { name }) });
      isEnded = false;
    } else if (isEnded || scanner.accept('color')) scanner.skipLine();
    else expected('facet');
  }

  // Welding floats would merge close vertices far from zero, so such a file is read again about its origin.
  const needed = !origin && extent.origin();
  if (needed) return readAsciiStl(bytes, needed);
  const mesh = { ...faces.finish(), ...toParts(solids, faces.count), ...(origin && { origin }) };
  // Some exporters leave out "endsolid". Then only a closed surface shows that the file is whole.
  if (!isEnded && !(await import('./is-closed.js')).isClosed(mesh)) expected('endsolid');
  return { positions: vertices.positions(), ...mesh };
}
