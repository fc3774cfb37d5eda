import { isSwitch, keywordsOf, NOTICE, settingsOf } from './element.mjs';

const GROUPS = { CONTENT: 'Content', LOOK: 'Look', CAMERA: 'Motion and camera' };

const code = (text) => `\`${text}\``;
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

function table(headings, rows) {
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

function takes(setting) {
  if (isSwitch(setting)) return 'a switch';
  // The description lists the keywords that an array may hold.
  return keywordsOf(setting).map(code).join(' ') || code(setting.type.text.replace(/\('.*'\)/, 'string'));
}

function settingsTable(settings) {
  const rows = settings.map((setting) => [
    setting.attribute ? code(setting.attribute) : `${code(setting.name)} (property)`,
    setting.description,
    takes(setting),
    setting.default,
  ]);
  return table(['Attribute', 'Meaning', 'Takes', 'Default'], rows);
}

function memberRow({ kind, name, parameters = [], type, return: result, description }) {
  const inputs = parameters.map((input) => input.name + (input.default ? '?' : '')).join(', ');
  return [
    code(kind === 'method' ? `${name}(${inputs})` : name),
    code((type ?? result.type).text),
    description,
  ];
}

const namesTable = (heading, items) =>
  table(
    [heading, 'Meaning'],
    items.map(({ name, description }) => [code(name), description]),
  );

export function reference(element) {
  const groups = Object.entries(GROUPS).map(
    ([group, title]) =>
      `### ${title}\n\n${settingsTable(settingsOf(element).filter((setting) => setting.group === group))}`,
  );
  const members = element.members.filter(({ group }) => !group).map(memberRow);
  const events = element.events.map(({ name, type, description }) => [
    code(name),
    code(type.text),
    description,
  ]);
  const styles = element.cssProperties.map((style) => [code(style.name), style.description, style.default]);

  return `<!-- ${NOTICE} -->

# Reference

\`<${element.tagName}>\`: ${element.description}

## Attributes

Each attribute is also a property in camelCase (\`crossOrigin\` as on \`<img>\`). A property takes the attribute's
text too. Nothing reflects.

- Keywords ignore case and surrounding spaces. A bare angle is in degrees. Lists split at spaces or commas.
- A removed attribute, \`null\` or \`undefined\` gives the default. So does \`""\`, except on a switch.
- A switch is on for \`""\`, \`true\`, \`"true"\` and its own name, and off for \`false\`, \`"false"\`, \`0\` and \`"0"\`.
- A bad value under Content is an error. Any other gives the default and a warning that lists what is allowed.
- \`mesh\` wins over \`src\`, \`src\` over an inline child, and that over \`shape\`. An inline child is a \`<script>\` of
  type \`model/obj\`, \`model/stl\`, or \`application/json\` with the input of [\`createMesh\`](geometry.md).

${groups.join('\n\n')}

## Members

${table(['Member', 'Gives', 'Meaning'], members)}

## Events

None bubbles.

${table(['Event', 'Type', 'Meaning'], events)}

## Slots

${namesTable('Slot', element.slots)}

## Styling

${table(['Custom property', 'Meaning', 'Default'], styles)}

${namesTable('Part', element.cssParts)}
`;
}
