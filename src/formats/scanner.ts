import { MeshError, type MeshErrorCode } from '../geometry/mesh-error.js';

export const LF = 10;
export const CR = 13;
export const SPACE = 32;
const HASH = 35;
const PLUS = 43;
const COMMA = 44;
const MINUS = 45;
const DOT = 46;
export const ZERO = 48;
export const NINE = 57;
const BACKSLASH = 92;
const LOWER_E = 101;
/** The bit that makes a letter lower case. */
export const LOWER_CASE = 32;

/** Up to 1e22 these are exact, so one division rounds a decimal fraction correctly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/**
 * Reads words and numbers straight from the bytes of a text file, however it was saved: any line
 * ending, byte-order marks, `#` comments, continued lines, capitals and decimal commas.
 */
export class Scanner {
  /** The next byte to read. */
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  /** Moves to the next token of this line, and says whether there is one. */
  moreOnLine(): boolean {
    const { bytes } = this;
    for (let { at } = this; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === SPACE) continue;
      this.at = at;
      if (byte > HASH && byte < 128 && byte !== BACKSLASH) return true;
      if (byte === LF || byte === CR || byte === HASH) return false;
      if (byte > SPACE) {
        if (!this.skipFiller()) return true;
        at = this.at - 1;
      }
    }
    this.at = bytes.length;
    return false;
  }

  /** Moves to the next token on any line, and says whether there is one. */
  more(): boolean {
    while (!this.moreOnLine()) {
      if (this.at >= this.bytes.length) return false;
      this.skipLine();
      this.at++;
    }
    return true;
  }

  /** Moves to the end of this line. */
  skipLine(): void {
    const { bytes } = this;
    let { at } = this;
    while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
    this.at = at;
  }

  /** Moves to the next space or line break. */
  skipToken(): void {
    const { bytes } = this;
    let { at } = this;
    while (at < bytes.length && bytes[at] > SPACE) at++;
    this.at = at;
  }

  /** Takes the next token if it is this word, given in lower case. */
  accept(word: string): boolean {
    const { bytes, at } = this;
    const end = at + word.length;
    if (end > bytes.length) return false;
    for (let i = at; i < end; i++) {
      if ((bytes[i] | LOWER_CASE) !== (word.charCodeAt(i - at) | LOWER_CASE)) return false;
    }
    if (!this.endsToken(end)) return false;
    this.at = end;
    return true;
  }

  /** The next token of this line, or `''`. */
  word(): string {
    if (!this.moreOnLine()) return '';
    const start = this.at;
    this.skipToken();
    return decodeText(this.bytes.subarray(start, this.at));
  }

  /** The rest of this line, as it stands: names may hold spaces and `#`. */
  restOfLine(): string {
    const start = this.at;
    this.skipLine();
    return decodeText(this.bytes.subarray(start, this.at)).trim();
  }

  /** The next number of this line. NaN stands for C's spellings of not-a-number and infinity. */
  number(): number {
    this.moreOnLine();
    const { bytes, at: start } = this;
    let at = start;
    let byte = bytes[at];
    const sign = byte === MINUS ? -1 : 1;
    if (byte === MINUS || byte === PLUS) byte = bytes[++at];

    let value = 0;
    let digits = 0;
    let power = 0;
    for (; byte >= ZERO && byte <= NINE; byte = bytes[++at], digits++) value = value * 10 + (byte - ZERO);
    if (byte === DOT || byte === COMMA) {
      for (byte = bytes[++at]; byte >= ZERO && byte <= NINE; byte = bytes[++at], digits++) {
        if (value > 1e18) continue;
        value = value * 10 + (byte - ZERO);
        power--;
      }
    }
    this.at = at;
    if ((byte | LOWER_CASE) === LOWER_E) {
      this.at++;
      power += this.integer();
    }
    // Microsoft's C library writes NaN as 1.#QNAN.
    const isSpecial = byte === HASH && bytes[at - 1] === DOT;
    if (!digits || power !== power || isSpecial || !this.endsToken(this.at)) {
      this.at = start;
      if (!/^[-+]?(nan(\(.*|q)?|inf(inity)?|1\.#.*)$/i.test(this.excerpt())) this.expected('a number');
      this.skipToken();
      return NaN;
    }
    if (power < -22 || power > 22) return sign * value * 10 ** power;
    return sign * (power < 0 ? value / POWERS_OF_TEN[-power] : value * POWERS_OF_TEN[power]);
  }

  /** The next number of this line, which must fit a float. */
  coordinate(): number {
    const { at } = this;
    const value = this.number();
    if (!fitsFloat(value)) {
      this.at = at;
      this.expected('a finite number');
    }
    return value;
  }

  /** The signed digits right here, or NaN. */
  integer(): number {
    const { bytes } = this;
    let { at } = this;
    let byte = bytes[at];
    const isNegative = byte === MINUS;
    if (isNegative || byte === PLUS) byte = bytes[++at];
    const start = at;
    let value = 0;
    for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) value = value * 10 + (byte - ZERO);
    this.at = at;
    return at === start ? NaN : isNegative ? -value : value;
  }

  /** Whether a token that reaches this byte stops there. */
  endsToken(at: number): boolean {
    if (at >= this.bytes.length) return true;
    const byte = this.bytes[at];
    return (
      byte <= SPACE || byte === HASH || byte === BACKSLASH || (byte === 0xc2 && this.bytes[at + 1] === 0xa0)
    );
  }

  /** Refuses the next token. A number that stops short with the file is a truncation. */
  expected(what: string): never {
    this.moreOnLine();
    const found = this.excerpt();
    if (this.at + found.length >= this.bytes.length && /^([-+.,/\d][-+.,/\de]*)?$/i.test(found))
      this.truncated();
    this.fail(`expected ${what}, but found ${found ? `"${found}"` : 'the end of the line'}`);
  }

  truncated(detail = 'it ends in the middle of a line'): never {
    this.fail(`the file is truncated: ${detail}`, 'truncated');
  }

  /** Lines are counted only here, so reading pays nothing for them. */
  fail(message: string, code: MeshErrorCode = 'syntax'): never {
    const { bytes, at } = this;
    let line = 1;
    for (let i = 0; i < at; i++) {
      if (bytes[i] === LF || (bytes[i] === CR && bytes[i + 1] !== LF)) line++;
    }
    throw new MeshError(code, `line ${line}: ${message}`);
  }

  private excerpt(): string {
    return decodeText(this.bytes.subarray(this.at, this.at + 40)).split(/\s/)[0];
  }

  /** Steps over a byte-order mark, a no-break space, or a backslash with its line break. */
  private skipFiller(): boolean {
    const start = this.at;
    const text = String.fromCharCode(...this.bytes.subarray(start, start + 16));
    const filler = /^(\xef\xbb\xbf|\xc2\xa0|\\[ \t]*(\r\n?|\n|$))/.exec(text);
    if (!filler) return false;
    this.at += filler[0].length;
    if (text[0] === '\\' && this.at === this.bytes.length) this.truncated();
    return true;
  }
}

const decoder = new TextDecoder();

export function decodeText(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** False for NaN too. */
export function fitsFloat(value: number): boolean {
  return Math.abs(value) < 3.4028235e38;
}

/** Exporters write NaN for the normals and UVs of faces without area. */
export function finiteOrZero(value: number): number {
  return fitsFloat(value) ? value : 0;
}
