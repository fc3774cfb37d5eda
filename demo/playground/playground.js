import { showMarkup } from '../listing.js';
import { addControls, readControls, writeControls } from './controls.js';

const [view, form, listing, picker, copy] = ['mesh-view', 'form', 'pre', '[type=file]', '#copy'].map(
  (query) => document.querySelector(query),
);

const manifest = await (await fetch(new URL('../../custom-elements.json', import.meta.url))).json();
const { attributes } = manifest.modules
  .flatMap(({ declarations }) => declarations)
  .find(({ tagName }) => tagName === 'mesh-view');

/** The tag to copy: the element's attributes, but with a dropped file under its name. */
const tag = new DOMParser().parseFromString(view.outerHTML, 'text/html').body.firstChild;
const script = tag.ownerDocument.createElement('script');
Object.assign(script, { type: 'module', src: 'mesh-view.min.js' });

function write(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** Shows a value in the form and in the tag. */
function record(name, value) {
  write(tag, name, value);
  if (readControls(form, name) !== value) writeControls(form, name, value);
  showMarkup(listing, script, tag);
  copy.textContent = 'Copy';
}

function set(name, value) {
  write(view, name, value);
  // A dropped file and the toolbar set properties, which removing an absent attribute would not undo.
  view[attributes.find((attribute) => attribute.name === name).fieldName] = value;
  record(name, value);
}

function open(files) {
  if (!files.length) return;
  const model = files.find(({ name }) => /\.(stl|obj|ply|off|gltf|glb|3mf)$/i.test(name)) ?? files[0];
  set('shape', null);
  view.src = files;
  record('src', model.name);
}

addControls(form, attributes);
for (const { name } of attributes) record(name, tag.getAttribute(name));

// Text applies on Enter or on leaving its box, so that half a value draws no warning.
form.addEventListener('change', ({ target: { name } }) => {
  const value = readControls(form, name);
  // A file would otherwise hide the shape that was just chosen.
  if (name === 'shape' && value) set('src', null);
  set(name, value);
});

// The element's own toolbar changes these too.
for (const type of ['click', 'pointerup', 'keyup']) {
  view.addEventListener(type, () => {
    for (const name of ['shading', 'show', 'section', 'projection']) record(name, view[name] || null);
  });
}

picker.addEventListener('change', () => {
  open([...picker.files]);
  picker.value = '';
});
for (const type of ['dragover', 'dragleave', 'drop']) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dragging', type === 'dragover');
    if (type === 'drop') open([...event.dataTransfer.files]);
  });
}

document.querySelector('#keep-view').addEventListener('click', () => {
  const { orbit, target } = view.getCamera();
  set('camera-orbit', orbit);
  set('camera-target', target);
});

copy.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(listing.textContent);
    copy.textContent = 'Copied';
  } catch {
    // A page served without HTTPS has no clipboard, but the visitor's own keys do.
    getSelection().selectAllChildren(listing);
    copy.textContent = 'Selected';
  }
});
