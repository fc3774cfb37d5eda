import { describe } from 'node:test';
import { itMatchesExpected } from './expected.js';

describe('odd files that exporters write', () =>
  itMatchesExpected(new URL('../fixtures/cases/', import.meta.url)));
