export const NOTICE = 'Generated from custom-elements.json by `npm run generate`.';

/** The element's declaration in a manifest. */
export const elementOf = (manifest) => manifest.modules[0].declarations[0];

/** The members that a page sets: the attributes' properties, and `mesh`. */
export const settingsOf = (element) => element.members.filter(({ group }) => group);

/** The keywords of a setting that takes nothing else. */
export function keywordsOf({ type }) {
  const words = type.text.split(' | ');
  return words.every((word) => word.startsWith("'")) ? words.map((word) => word.slice(1, -1)) : [];
}

export const isSwitch = ({ type }) => type.text.startsWith('boolean');

export const describe = ({ description, default: fallback }) =>
  fallback ? `${description} Default: ${fallback}.` : description;
