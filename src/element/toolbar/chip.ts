import { html, nothing, type TemplateResult } from 'lit';

/** A worded button in a panel. With `pressed` it is a choice or a switch. */
export function chip(label: string, press: () => unknown, pressed?: boolean): TemplateResult {
  return html`<button aria-pressed=${pressed ?? nothing} @click=${press}>${label}</button>`;
}
