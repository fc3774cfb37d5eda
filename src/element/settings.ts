import { attributeName, CONTENT, RULES, type PropertyName, type Settings } from './attributes.js';
import type { Rule } from './parsers.js';

export function warn(message: string): void {
  console.warn(`<mesh-view>: ${message}`);
}

const DEFAULTS = Object.fromEntries(
  Object.entries(RULES).map(([name, rule]) => [name, rule.fallback]),
) as Settings;

/** What a page has set on one element, and what that means. */
export class SettingsStore {
  readonly #given: Partial<Record<PropertyName, unknown>> = {};

  /** Replaced on every change, so that slow work can hold on to the settings that it began with. */
  current = DEFAULTS;

  /** Messages about the content's bad values, by name. */
  readonly faults = new Map<PropertyName, string>();

  get(name: PropertyName): unknown {
    const rule: Rule<unknown, unknown> = RULES[name];
    return rule.readBack ? rule.readBack(this.#given[name]) : this.#given[name];
  }

  /** False where nothing has changed. An object may have changed inside, so it always counts. */
  set(name: PropertyName, value: unknown): boolean {
    value ??= undefined;
    if (typeof value !== 'object' && Object.is(value, this.#given[name])) return false;
    this.#given[name] = value;

    const rule: Rule<unknown, unknown> = RULES[name];
    const blank = value === undefined || (typeof value === 'string' && !value.trim() && !rule.isSwitch);
    const setting = blank ? undefined : rule.parse(value);
    this.faults.delete(name);
    if (!blank && setting === undefined) {
      const message = `${attributeName(name)}="${String(value)}" is not valid. Allowed: ${rule.allowed}`;
      if (name in CONTENT) this.faults.set(name, message);
      else warn(message);
    }
    this.current = { ...this.current, [name]: setting ?? rule.fallback };
    return true;
  }
}
