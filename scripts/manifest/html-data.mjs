import { describe, isSwitch, keywordsOf } from './element.mjs';

const markdown = (value) => ({ kind: 'markdown', value });

/** VS Code's custom data, which gives an HTML file completions and hovers for the tag. */
export function htmlData(element) {
  const attributes = element.attributes.map((attribute) => ({
    name: attribute.name,
    description: markdown(describe(attribute)),
    // `v` is VS Code's name for an attribute that stands without a value.
    valueSet: isSwitch(attribute) ? 'v' : undefined,
    values: keywordsOf(attribute).map((name) => ({ name })),
  }));
  return {
    version: 1.1,
    tags: [{ name: element.tagName, description: markdown(element.description), attributes }],
  };
}
