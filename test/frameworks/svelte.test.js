import { useProject } from '../packaging/project.js';
import { useVisits } from '../packaging/visits.js';
import { testApp } from './app.js';
import { snippet } from './snippets.js';

const project = useProject('demo/svelte');

testApp(project, useVisits(), {
  checker: ['svelte-check', '--fail-on-warnings'],
  entry: 'src/App.svelte',
  snippets: { Svelte: snippet('Svelte', 'svelte') },
});
