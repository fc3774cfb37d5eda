import { MeshView } from 'mesh-view/react';
import { createElement, createRef, StrictMode, useEffect, useState, version } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';

const ref = createRef();

/** Renders again on every event, as an app that shows a status does. `makeProps` runs on each render. */
function App({ makeProps, onMounted }) {
  const [heard, setHeard] = useState([]);
  const hear = ({ type }) => setHeard((heard) => [...heard, type]);
  useEffect(() => void (window.app.heard = heard));
  useEffect(() => onMounted?.(), [onMounted]);
  return createElement(MeshView, { ...makeProps(), ref, onLoad: hear, onError: hear, onPick: hear });
}

const strictApp = (props) => createElement(StrictMode, null, createElement(App, props));
let root;

window.app = {
  version,
  ref,
  hydrate: (makeProps) =>
    new Promise((onMounted) => {
      root = hydrateRoot(document.querySelector('main'), strictApp({ makeProps, onMounted }));
    }),
  render: (makeProps) => flushSync(() => root.render(strictApp({ makeProps }))),
};
