import { checkLimit } from '../../geometry/limits.js';
import { CountedText } from '../counted-text.js';
import type { Scanner } from '../scanner.js';

export interface OffHeader {
  vertices: number;
  faces: number;
  /** Seldom right, and seldom followed by any. */
  edges: number;
  hasUvs: boolean;
  hasColors: boolean;
  hasNormals: boolean;
  /** A fourth coordinate divides the other three. */
  hasWeights: boolean;
}

/** `[ST][C][N][4][n]OFF`, which may be missing or run into the first count, then the counts. */
export function readOffHeader(scanner: Scanner): OffHeader {
  scanner.more();
  const start = scanner.at;
  const [keyword = '', prefix = ''] = /^([STCN4]*)OFF/i.exec(scanner.word()) ?? [];
  scanner.at = start + keyword.length;
  if (scanner.moreOnLine() && scanner.accept('binary')) {
    scanner.fail('binary OFF is not supported: export it as text', 'unsupported');
  }

  const text = new CountedText(scanner, 0);
  const readCount = () => {
    const count = text.wholeNumber();
    if (count < 0) scanner.fail(`a count cannot be ${count}`);
    return count;
  };
  const hasDimension = keyword.endsWith('nOFF');
  if (hasDimension && readCount() !== 3) scanner.fail('only three dimensions are supported', 'unsupported');
  const [vertices, faces] = [readCount(), readCount()];
  const edges = hasEdgeCount(scanner) ? readCount() : 0;

  checkLimit('vertices', vertices);
  checkLimit('triangles', faces);
  // The shortest rows are "0 0 0" and "0".
  if (6 * vertices + 2 * faces > scanner.bytes.length - scanner.at) {
    scanner.truncated(`it is too short for ${vertices} vertices and ${faces} faces`);
  }
  const letters = prefix.slice(0, hasDimension ? -1 : undefined).toUpperCase();
  const [hasUvs, hasColors, hasNormals, hasWeights] = ['ST', 'C', 'N', '4'].map((mark) =>
    letters.includes(mark),
  );
  return { vertices, faces, edges, hasUvs, hasColors, hasNormals, hasWeights };
}

/** The edge count may be left out, or stand on a line of its own. */
function hasEdgeCount(scanner: Scanner): boolean {
  if (scanner.moreOnLine()) return true;
  const { at } = scanner;
  const standsAlone = scanner.more() && scanner.word() && !scanner.moreOnLine();
  scanner.at = at;
  return !!standsAlone;
}
