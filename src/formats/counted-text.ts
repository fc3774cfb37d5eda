import type { MeshErrorCode } from '../geometry/mesh-error.js';
import { NINE, Scanner, SPACE, ZERO } from './scanner.js';

/** As many as always fit a 32-bit integer. */
const MOST_DIGITS = 9;

/** The body of a PLY or OFF file: as many rows of numbers as its header counts. */
export class CountedText {
  readonly isText = true;
  private readonly start: number;
  private lineCount?: number;

  constructor(
    readonly scanner: Scanner,
    /** A body with fewer lines than this has several rows on a line. */
    private readonly leastLines: number,
  ) {
    this.start = scanner.at;
  }

  /** The next number, on whichever line. */
  number(): number {
    this.toNext();
    return this.scanner.number();
  }

  coordinate(): number {
    this.toNext();
    return this.scanner.coordinate();
  }

  /** The next number, which must be whole. */
  wholeNumber(): number {
    const { scanner } = this;
    const { bytes } = scanner;
    // Most of a file is a space or a line break, a few digits, and another.
    const first = scanner.at + 1;
    if (first + MOST_DIGITS < bytes.length && bytes[first - 1] <= SPACE) {
      let at = first;
      let value = 0;
      for (; at < first + MOST_DIGITS && bytes[at] >= ZERO && bytes[at] <= NINE; at++) {
        value = value * 10 + (bytes[at] - ZERO);
      }
      if (at > first && bytes[at] <= SPACE) {
        scanner.at = at;
        return value;
      }
    }
    return this.anyWholeNumber();
  }

  /** Exporters that keep a whole table in floats write "3.0". */
  private anyWholeNumber(): number {
    const { scanner } = this;
    this.toNext();
    const { at } = scanner;
    const value = scanner.number();
    if (Number.isInteger(value)) return value;
    scanner.at = at;
    return scanner.expected('a whole number');
  }

  /** Whether a row's line goes on with columns of its own. Where rows share lines, it never does. */
  moreInRow(): boolean {
    return this.scanner.moreOnLine() && (this.lineCount ??= this.countLines(this.start)) >= this.leastLines;
  }

  /** Skips the columns that the header does not declare. */
  endRow(): void {
    if (this.moreInRow()) this.scanner.skipLine();
  }

  /** Rows past the header's counts mean that the counts are wrong, and the mesh with them. */
  checkEnd(optionalRows = 0): void {
    const { scanner } = this;
    if (!scanner.more()) return;
    const { at } = scanner;
    if (!/^[-+.]?\d/.test(scanner.word()) || this.countLines(at) === optionalRows) return;
    scanner.fail('there are more rows than the header counts');
  }

  fail(message: string, code?: MeshErrorCode): never {
    this.scanner.fail(message, code);
  }

  private toNext(): void {
    if (!this.scanner.more()) this.scanner.truncated('it holds fewer rows than its header counts');
  }

  private countLines(from: number): number {
    const scanner = new Scanner(this.scanner.bytes);
    let count = 0;
    for (scanner.at = from; scanner.more(); scanner.skipLine()) count++;
    return count;
  }
}

export function badVertex(vertex: number, count: number): string {
  return `face uses vertex ${vertex}, but there are ${count}, counted from 0`;
}
