import { useProject } from '../packaging/project.js';
import { useVisits } from '../packaging/visits.js';
import { testApp } from './app.js';
import { testComponent } from './react-component.js';
import { snippet } from './snippets.js';

const project = useProject('demo/react');
const visits = useVisits();
const snippets = {
  'the component': snippet('React', 'tsx'),
  'the bare tag': snippet('React without the component', 'tsx'),
};

testApp(project, visits, { checker: ['typescript:tsc'], entry: 'src/App.tsx', snippets });
testComponent(project, visits, 19);
