// Keeps an <img> showing the SVG of the <mesh-view> beside it.
const image = document.querySelector('#svg-copy');
const figure = image.closest('figure');
const [view, link] = [figure.querySelector('mesh-view'), figure.querySelector('[download]')];

/** A moving camera changes every frame, and the copy need not keep up. */
const WAIT_MS = 80;
let waiting = false;

async function copy() {
  waiting = false;
  const svg = await view.toSVG();
  const old = image.src;
  image.src = link.href = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  URL.revokeObjectURL(old);
}

function copySoon() {
  if (!waiting) setTimeout(copy, WAIT_MS);
  waiting = true;
}

view.addEventListener('camera-change', copySoon);
figure.addEventListener('input', copySoon);
await copy();
