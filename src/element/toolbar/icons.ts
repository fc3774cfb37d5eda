import { html, type TemplateResult } from 'lit';

/** On a grid of 20: a path to stroke, and perhaps one to fill. */
const ICONS = {
  shading: ['M10 3a7 7 0 1 0 0 14a7 7 0 0 0 0-14Z', 'M13.5 4A7 7 0 1 1 4 13.5A7.5 7.5 0 0 0 13.5 4Z'],
  overlays: ['M10 3l7.5 4L10 11L2.5 7ZM3 10.5l7 3.7l7-3.7M3 13.7l7 3.7l7-3.7'],
  section: ['M7 4H3v12h4M10 2v16M13 4h1M17 4v1M17 9.5v1M17 15v1M14 16h-1'],
  ruler: ['M2 13.5L13.5 2L18 6.5L6.5 18ZM5.5 10.5l1.7 1.7M8 8l1.7 1.7M10.5 5.5l1.7 1.7'],
  views: ['M10 2.5l6.5 3.7v7.6L10 17.5l-6.5-3.7V6.2ZM3.8 6.4L10 10l6.2-3.6M10 10v7.2'],
  reset: ['M3.5 3.5v4h4M3.9 7.3A6.6 6.6 0 1 1 3.7 12'],
  pause: ['M7 4.5v11M13 4.5v11'],
  play: ['M6 4l10 6l-10 6Z'],
  facts: ['M10 3a7 7 0 1 0 0 14a7 7 0 0 0 0-14ZM10 9.5v4M10 6.6v.1'],
  save: ['M10 3v9.5M6 9l4 4l4-4M3.5 14.5v2h13v-2'],
  enlarge: ['M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4'],
  shrink: ['M3.5 7.5h4v-4M12.5 3.5v4h4M16.5 12.5h-4v4M7.5 16.5v-4h-4'],
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  const [outline, solid = ''] = ICONS[name];
  return html`<svg viewBox="0 0 20 20" aria-hidden="true">
    <path d=${outline} />
    <path d=${solid} fill="currentColor" stroke="none" />
  </svg>`;
}
