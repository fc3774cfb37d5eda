function span(className, ...children) {
  const element = Object.assign(document.createElement('span'), { className });
  element.append(...children);
  return element;
}

function attributeOf({ name, value }) {
  const quoted = `"${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
  return span('attribute', name, ...(value ? ['=', span('value', quoted)] : []));
}

/** An element as it now stands, a list of parts for each line, without the `data-` attributes of the page. */
function linesOf(element) {
  const { localName, attributes, children } = element;
  const shown = [...attributes].filter(({ name }) => !name.startsWith('data-')).map(attributeOf);
  const start = [span('tag', `<${localName}`), ...shown.flatMap((attribute) => [' ', attribute])];
  start.at(-1).append(span('tag', '>'));
  const end = span('tag attribute', `</${localName}>`);
  const inside = localName === 'script' ? textLines(element.text) : [...children].flatMap(linesOf);
  return inside.length ? [start, ...inside.map((line) => ['  ', ...line]), [end]] : [[...start, end]];
}

/** Without the indentation that the first line has in the page. */
function textLines(text) {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line) => [line.slice(lines[0].search(/\S/))]);
}

/** Writes the markup of live elements into a `<pre>`. */
export function showMarkup(pre, ...elements) {
  pre.replaceChildren(...elements.flatMap(linesOf).map((line) => span('line', ...line, '\n')));
}
