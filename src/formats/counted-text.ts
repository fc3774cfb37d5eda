import { Scanner } from './scanner.js';

/** The body of a PLY or OFF file: as many rows of numbers as its header counts. */
export class CountedText {
  private readonly start: number;
  private lineCount?: number;

  constructor(
    readonly scanner: Scanner,
    private readonly rows: number,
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
    this.toNext();
    const { at } = scanner;
    const digits = scanner.integer();
    if (digits === digits && scanner.endsToken(scanner.at)) return digits;
    // Exporters that keep a whole table in floats write "3.0".
    scanner.at = at;
    const value = scanner.number();
    if (Number.isInteger(value)) return value;
    scanner.at = at;
    return scanner.expected('a whole number');
  }

  /** Whether a row's line goes on with columns of its own. Where rows share lines, it never does. */
  moreInRow(): boolean {
    return this.scanner.moreOnLine() && (this.lineCount ??= this.countLines(this.start)) >= this.rows;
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
