import { liveContexts } from './census.js';
import { frames, pixelsOf, TRIANGLE } from './kit.js';

/** Values that cannot be written as JSON, by the names that steps use for them. */
const OBJECTS = {
  '@file': () => new File([TRIANGLE], 'given.obj'),
  '@empty': () => new File([], 'empty.stl'),
  '@mesh': () => ({ positions: [0, 0, 0, 2, 0, 0, 0, 1, 1] }),
  '@bad': () => ({ positions: [0, 0, 0], indices: [0, 1, 2] }),
};

/** Two elements, and a record of what each was last told. */
class Pair {
  rooms = [0, 1].map(() => document.body.appendChild(document.createElement('div')));
  views = [0, 1].map(() => this.rooms[0].appendChild(document.createElement('mesh-view')));
  settings = [{}, {}];
  promises = [];

  set(which, name, value, asAttribute) {
    const view = this.views[which];
    const attribute = name.replace(/[A-Z]/g, '-$&').toLowerCase();
    this.settings[which][name] = value;
    if (value in OBJECTS) view[name] = OBJECTS[value]();
    else if (asAttribute && value !== null) view.setAttribute(attribute, value);
    else view[name] = value;
  }
}

const STEPS = {
  set: (pair, which, [name, value], asAttribute) => pair.set(which, name, value, asAttribute),
  async revise(pair, which, [name, ...values]) {
    for (const value of values) {
      pair.set(which, name, value);
      await frames(2);
    }
  },
  // Of two members that disagree about the camera the later wins, so both are told.
  aim: (pair, which, [name, value]) => [0, 1].forEach((both) => pair.set(both, name, value)),
  style: ({ views }, which, [name, value]) => views[which].style.setProperty(name, value),
  inline({ views }, which, text) {
    const script =
      views[which].firstChild ?? Object.assign(document.createElement('script'), { type: 'model/obj' });
    if (text === null) script.remove();
    else views[which].appendChild(script).text = text;
  },
  move: ({ views, rooms }, which, room) => rooms[room].append(views[which]),
  remove: ({ views }, which) => views[which].remove(),
  ask: ({ views, promises }, which) => void promises.push(views[which].ready),
  loseContext(pair, which, index) {
    const live = liveContexts();
    live[index % live.length]?.getExtension('WEBGL_lose_context').loseContext();
  },
  answer: (pair, which, newest) => window.answerHeld(newest),
  microtask() {},
  frame: () => frames(1),
  // Long enough for a removed element to let go of the GPU.
  pause: () => new Promise((wake) => setTimeout(wake, 60)),
};

let played, fresh;
let unsettled = 0;

/** Plays steps on a pair, brings it into view, and builds a fresh pair with the same settings. */
export async function play(steps) {
  document.body.replaceChildren();
  played = new Pair();
  for (const [name, ...inputs] of steps) {
    const waiting = STEPS[name](played, ...inputs);
    if (waiting instanceof Promise || name === 'microtask') await waiting;
  }
  await window.answerAll();
  unsettled = played.promises.length;
  for (const promise of played.promises) promise.catch(() => {}).then(() => unsettled--);

  fresh = new Pair();
  played.views.forEach((view, which) => {
    for (const hiding of ['display', 'margin-top']) view.style.removeProperty(hiding);
    if (!view.isConnected) played.rooms[1].append(view);
    const twin = fresh.views[which];
    twin.style.cssText = view.style.cssText;
    twin.append(...[...view.children].map((child) => child.cloneNode(true)));
    for (const [name, value] of Object.entries(played.settings[which]))
      fresh.set(which, name, name === 'sync' && value ? 'twins' : value);
  });
  await Promise.allSettled(fresh.views.map((view) => view.ready));
}

/** How the pairs differ now. It does not touch `ready`, which would itself make an element load and draw. */
export function differences() {
  const found = played.views.flatMap((view, which) => {
    const both = [view, fresh.views[which]];
    const [text, expected] = both.map(({ stats, shadowRoot }) =>
      JSON.stringify([
        stats,
        shadowRoot.querySelector('[role=alert]').textContent,
        shadowRoot.querySelector('[part=legend]')?.textContent,
      ]),
    );
    if (text !== expected) return `${which} has ${text}, not ${expected}`;
    const [a, b] = both.map(pixelsOf);
    const blank = !a.summary.painted && !b.summary.painted;
    const same = blank || (a.data.length === b.data.length && a.data.every((byte, i) => byte === b.data[i]));
    return same ? [] : `${which} shows ${JSON.stringify(a.summary)}, not ${JSON.stringify(b.summary)}`;
  });
  return unsettled ? [...found, `${unsettled} unsettled`] : found;
}

export async function outcomes() {
  const outcome = (view) => view.ready.catch(({ message }) => message);
  return Promise.all([played, fresh].map(({ views }) => Promise.all(views.map(outcome))));
}
