import { useProject } from '../packaging/project.js';
import { useVisits } from '../packaging/visits.js';
import { testApp } from './app.js';
import { testComponent } from './react-component.js';
import { snippet } from './snippets.js';

const project = useProject(
  'demo/react',
  'react@18.3.1',
  'react-dom@18.3.1',
  '@types/react@18.3',
  '@types/react-dom@18.3',
);
const visits = useVisits();
const snippets = { 'the component': snippet('React', 'tsx') };

testApp(project, visits, { checker: ['typescript:tsc'], entry: 'src/App.tsx', snippets });
testComponent(project, visits, 18);
