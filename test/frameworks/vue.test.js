import { useProject } from '../packaging/project.js';
import { useVisits } from '../packaging/visits.js';
import { testApp } from './app.js';
import { snippet } from './snippets.js';

const project = useProject('demo/vue');
project.write('vite.config.js', snippet('Vue', 'js'));

testApp(project, useVisits(), {
  checker: ['vue-tsc'],
  entry: 'src/App.vue',
  snippets: { Vue: snippet('Vue', 'vue') },
});
