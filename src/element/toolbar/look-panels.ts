import type { TemplateResult } from 'lit';
import { RULES, type Properties, type Settings } from '../attributes.js';
import { chip } from './chip.js';

/** Every value that an attribute allows, with its label: `face-normals` reads "Face normals". */
function choices<Word extends string>({ allowed }: { allowed: string }): [Word, string][] {
  return allowed
    .split(', ')
    .map((word) => [word as Word, word[0].toUpperCase() + word.slice(1).replace('-', ' ')]);
}

export function shadingPanel(host: Properties, { shading }: Settings): TemplateResult[] {
  return choices<typeof shading>(RULES.shading).map(([name, label]) =>
    chip(label, () => (host.shading = name), name === shading),
  );
}

export function overlaysPanel(host: Properties, { show }: Settings): TemplateResult[] {
  return choices<(typeof show)[number]>(RULES.show).map(([name, label]) => {
    const shown = show.includes(name);
    const toggled = shown ? show.filter((other) => other !== name) : [...show, name];
    return chip(label, () => (host.show = toggled.join(' ')), shown);
  });
}
