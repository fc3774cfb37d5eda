// Builds a form's controls from the attributes in a custom elements manifest.

const GROUPS = { CONTENT: 'Content', LOOK: 'Look', CAMERA: 'Motion and camera' };

function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Text in which backticks mark code. */
const prose = (text) => text.split('`').map((part, i) => (i % 2 ? create('code', {}, part) : part));

/** The control that an attribute's type calls for. */
function controlFor({ name, type, default: standard = '' }) {
  const words = Array.from(type.text.matchAll(/'([^']+)'/g), ([, word]) => word);
  const fallback = standard.replaceAll('`', '');
  if (type.text.startsWith('boolean'))
    return create('input', { type: 'checkbox', id: name, name, value: '' });
  if (words.length && type.text.includes('[]')) {
    const boxes = words.map((value) =>
      create('label', {}, create('input', { type: 'checkbox', name, value }), value),
    );
    return create('div', { className: 'boxes', role: 'group', ariaLabel: name }, ...boxes);
  }
  if (words.length) {
    const unset = new Option(words.includes(fallback) ? `default (${fallback})` : 'default', '');
    return create('select', { id: name, name }, unset, ...words.map((word) => new Option(word)));
  }
  const plain = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false };
  return create('input', { type: 'text', id: name, name, placeholder: fallback, ...plain });
}

function rowFor(attribute) {
  const { name, description } = attribute;
  const control = controlFor(attribute);
  const label = create(control.id ? 'label' : 'span', { className: 'name', htmlFor: name }, name);
  const help = create('small', { id: `${name}-help` }, ...prose(description));
  control.setAttribute('aria-describedby', help.id);
  return create('div', { className: 'row' }, label, control, help);
}

export function addControls(form, attributes) {
  for (const group of new Set(attributes.map(({ group }) => group))) {
    const rows = attributes.filter((attribute) => attribute.group === group).map(rowFor);
    form.append(create('fieldset', {}, create('legend', {}, GROUPS[group] ?? group), ...rows));
  }
}

const controlsOf = (form, name) => [...form.elements].filter((control) => control.name === name);

/** The attribute's value as its controls have it, or `null` for no attribute. */
export function readControls(form, name) {
  const chosen = controlsOf(form, name).filter((control) =>
    control.type === 'checkbox' ? control.checked : control.value.trim(),
  );
  return chosen.length ? chosen.map(({ value }) => value).join(' ') : null;
}

export function writeControls(form, name, value) {
  for (const control of controlsOf(form, name)) {
    if (control.type === 'checkbox') control.checked = !!value?.split(' ').includes(control.value);
    else control.value = value ?? '';
  }
}
