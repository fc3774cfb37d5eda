import type { ValuesSource } from '../scene/values.js';

/** How one attribute, or its property, is read. */
export interface Rule<Input, Setting> {
  /** `undefined` for a bad value. */
  parse(value: Input): Setting | undefined;
  /** The setting while the attribute is absent, empty or bad. */
  fallback: Setting;
  /** What a warning or an error says is allowed. */
  allowed: string;
  /** What the property reads back, where that is not what it was given. */
  readBack?(value: Input | undefined): unknown;
  /** Whether `""` means on. */
  isSwitch?: boolean;
}

export function rule<Input, Setting>(
  allowed: string,
  fallback: Setting,
  parse: (value: Input) => Setting | undefined,
  more?: Pick<Rule<Input, Setting>, 'readBack' | 'isSwitch'>,
): Rule<Input, Setting> {
  return { allowed, fallback, parse, ...more };
}

export type Numeric = number | string;
export type Vector = string | readonly number[];

export function lowerCase(value: unknown): string {
  return String(value).trim().toLowerCase();
}

/** Splits at spaces and commas outside parentheses, which may nest once. */
export function list(value: unknown): string[] {
  return lowerCase(value).match(/(?:\((?:\([^)]*\)|[^)])*\)|[^\s,])+/g) ?? [];
}

/** A number that may have one of some units, each with its factor. NaN where it is anything else. */
export function quantity(value: unknown, units: Record<string, number> = {}): number {
  const [, digits, unit] = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z%/]*)$/.exec(lowerCase(value)) ?? [];
  const number = Number(digits) * (unit ? units[unit] : 1);
  return Number.isFinite(number) ? number : NaN;
}

export function degrees(value: unknown): number {
  return quantity(String(value).replace('/s', ''), { deg: 1, rad: 180 / Math.PI, turn: 360, grad: 0.9 });
}

export function within(number: number, min: number, max: number): number | undefined {
  return number >= min && number <= max ? number : undefined;
}

/** Exactly `count` numbers. */
export function numbers(
  value: unknown,
  count: number,
  read: (word: string) => number = quantity,
): number[] | undefined {
  const found = list(value).map((word) => read(word));
  return found.length === count && !found.includes(NaN) ? found : undefined;
}

/** Numbers, or a field's name. Arrays are copied, since no worker can receive a framework's proxy of one. */
export function parseValues(values: ValuesSource): ValuesSource {
  const copy = (data: ArrayLike<number>) => (Array.isArray(data) ? Array.from<number>(data) : data);
  if (typeof values === 'object')
    return 'data' in values ? { ...values, data: copy(values.data) } : copy(values);
  const words = list(values);
  return words.every((word) => word === 'nan' || !isNaN(+word)) ? words.map(Number) : String(values).trim();
}

export function keyword<const Word extends string, const Fallback extends Word | undefined = undefined>(
  words: readonly Word[],
  fallback?: Fallback,
): Rule<Word, Word | Fallback> {
  return rule(
    words.join(', '),
    fallback as Fallback,
    (value) => words.find((word) => word === lowerCase(value)) as Word | Fallback,
  );
}

export function text(): Rule<string, string | undefined> {
  return rule('text', undefined, (value: string): string | undefined => String(value).trim());
}

/** One of a shape's sizes. Vue turns `null` into 0 where a property holds a number, so 0 is the default. */
export function size(): Rule<Numeric, number> {
  const readBack = (value: Numeric | undefined) => (Number.isNaN(quantity(value)) ? value : quantity(value));
  return rule('a number that is not negative', 0, (value) => within(quantity(value), 0, Infinity), {
    readBack,
  });
}

/** A number for which 0 is a real value. It reads back as a string, so that Vue leaves `null` alone. */
export function amount<Fallback extends number | undefined>(
  max: number,
  fallback: Fallback,
  read: (value: unknown) => number = quantity,
): Rule<Numeric, number | Fallback> {
  const parse = (value: Numeric): number | Fallback | undefined => within(read(value), 0, max);
  return rule(`0 to ${max}`, fallback, parse, { readBack: (value) => value?.toString() });
}

/** Whether a switch is on, or `undefined` where the value says neither. */
export function onOrOff(name: string, value: unknown): boolean | undefined {
  const word = lowerCase(value ?? false);
  return ['', 'true', '1', name].includes(word) || (['false', '0'].includes(word) ? false : undefined);
}

export function toggle(name: string): Rule<boolean | '' | 'true' | 'false', boolean> {
  const parse = (value: unknown) => onOrOff(name, value);
  return rule('true, false', false, parse, { isSwitch: true, readBack: (value) => !!parse(value) });
}
