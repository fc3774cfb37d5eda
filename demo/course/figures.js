// Makes the figures live. In a figure, `{name}` stands for the control of that name or for one of the formulas:
// in an inline mesh, in `data-text`, and in a `data-` attribute of a <mesh-view>, which sets the real one.
import { showMarkup } from '../listing.js';
import { FORMULAS } from './formulas.js';

/** For each place that depends on the controls, its template and how to write it. */
function templatesIn(figure) {
  const each = (query, describe) => [...figure.querySelectorAll(query)].flatMap(describe);
  return [
    ...each('mesh-view', (view) =>
      [...view.attributes]
        .filter(({ name }) => name.startsWith('data-'))
        .map(({ name, value }) => [value, (text) => view.setAttribute(name.slice('data-'.length), text)]),
    ),
    ...each('script', (script) => [[script.text, (text) => script.text === text || (script.text = text)]]),
    ...each('[data-text]', (element) => [
      [element.dataset.text, (text) => (element.textContent = text.replace(/-(?=\d)/g, '−'))],
    ]),
  ];
}

/** Puts each slider's value beside it. */
function addReadings(figure) {
  for (const slider of figure.querySelectorAll('[type=range]')) {
    const reading = Object.assign(document.createElement('span'), { ariaHidden: 'true' });
    reading.dataset.text = `{${slider.name}}${slider.dataset.unit ?? ''}`;
    slider.after(reading);
  }
}

function enliven(figure) {
  addReadings(figure);
  const templates = templatesIn(figure);
  const listing = figure.querySelector('pre');
  const update = () => {
    const controls = [...figure.querySelectorAll('input, select')];
    const values = Object.fromEntries(
      controls.map(({ name, type, value }) => [name, type === 'range' ? Number(value) : value]),
    );
    const valueOf = (match, name) => values[name] ?? FORMULAS[name](values);
    for (const [template, write] of templates) write(template.replace(/\{(\w+)\}/g, valueOf));
    showMarkup(listing, ...figure.querySelectorAll('mesh-view:not(.ghost)'));
  };
  figure.addEventListener('input', update);
  // On going back to a page, the browser restores its controls without an `input`.
  addEventListener('pageshow', update);
  update();
}

document.querySelectorAll('figure').forEach(enliven);
