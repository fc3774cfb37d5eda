// Prints the markup for the props in its argument.
import { MeshView } from 'mesh-view/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

const props = { ...JSON.parse(process.argv[2]), onLoad() {}, onError() {} };
process.stdout.write(renderToString(createElement(MeshView, props)));
