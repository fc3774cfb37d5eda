import { css } from 'lit';

const styles = css`
  #controls {
    --ink: #23272e;
    --paper: #fff;
    --line: #23272e29;
    --hover: #23272e12;
    display: contents;
    color-scheme: light;
    font-size: 12px;
    font-style: normal;
    font-weight: 400;
    line-height: 1.4;
    letter-spacing: normal;
    text-align: left;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    direction: ltr;
  }
  #controls.dark {
    --ink: #e9ebee;
    --paper: #22252b;
    --line: #e9ebee30;
    --hover: #e9ebee1a;
    color-scheme: dark;
  }
  /* Behind a full-screen element the browser puts black, on which dark labels are lost. */
  :host(:fullscreen) #controls::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    background: var(--paper);
  }

  [part='toolbar'] {
    position: absolute;
    inset: auto 0 4px;
    display: flex;
    flex-direction: column-reverse;
    box-sizing: border-box;
    width: fit-content;
    max-width: calc(100% - 8px);
    max-height: calc(100% - 8px);
    margin: auto;
    border: 1px solid var(--line);
    border-radius: 9px;
    color: var(--ink);
    background: var(--paper);
    box-shadow: 0 1px 4px #00000014;
    touch-action: manipulation;
  }
  button {
    border: 0;
    border-radius: 6px;
    color: inherit;
    background: none;
    font: inherit;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  #controls :focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: -1px;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--hover);
    }
  }
  #panel [aria-pressed='true'],
  button[aria-expanded='true'] {
    color: var(--paper);
    background: var(--ink);
  }
  #controls :is([aria-pressed='true'], [aria-expanded='true']):focus-visible {
    box-shadow: inset 0 0 0 3px var(--paper);
  }

  [role='toolbar'] {
    display: flex;
    flex: none;
    padding: 2px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  [role='toolbar'] button {
    position: relative;
    display: grid;
    place-items: center;
    width: 32px;
    min-width: 24px;
    height: 28px;
    padding: 0;
  }
  button svg {
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .in-use::after {
    content: '';
    position: absolute;
    inset: 2px 2px auto auto;
    border: 2px solid;
    border-radius: 50%;
  }

  #panel {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    /* As wide as the bar, and never wider. */
    box-sizing: border-box;
    width: 0;
    min-width: 100%;
    padding: 3px;
    border-bottom: 1px solid var(--line);
    overflow-y: auto;
  }
  #panel button {
    flex: auto;
    min-width: 28px;
    height: 24px;
    padding: 0 4px;
    white-space: nowrap;
  }
  .reading {
    flex: 0 1 7em;
    padding-right: 6px;
    text-align: right;
    white-space: nowrap;
  }
  input {
    width: 100%;
    height: 24px;
    margin: 0 5px;
    accent-color: var(--ink);
  }
  p {
    flex: 100 1 auto;
    margin: 0 7px;
  }
  p:empty {
    position: absolute;
  }
  .key-hint {
    display: none;
  }
  [part='toolbar']:has(:focus-visible) .key-hint {
    display: block;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 1px 14px;
    margin: 3px 7px;
  }
  dt {
    opacity: 0.8;
  }
  dd {
    margin: 0;
    font-weight: 600;
  }

  .marks svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 3.5;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 13px;
    font-weight: 600;
    pointer-events: none;
  }
  .marks path:not(.halo) {
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  /* Where Enter would pick. */
  #stage:focus-visible ~ * .aim {
    position: absolute;
    inset: calc(50% - 8px);
    border: 2px solid var(--ink);
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px var(--paper),
      inset 0 0 0 1.5px var(--paper);
    pointer-events: none;
  }

  @media (pointer: coarse) {
    [role='toolbar'] button {
      width: 40px;
      height: 36px;
    }
    #panel button {
      height: 28px;
    }
  }
  @media (forced-colors: active) {
    #controls,
    #controls.dark {
      --ink: CanvasText;
      --paper: Canvas;
      color-scheme: inherit;
    }
    #panel [aria-pressed='true'],
    button[aria-expanded='true'] {
      forced-color-adjust: none;
      color: HighlightText;
      background: Highlight;
    }
  }
  @media print {
    #controls {
      display: none;
    }
  }
`;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A constructed sheet passes any content security policy, but serves only the document that it was made in. */
export function adoptStyles(root: ShadowRoot): void {
  const { ownerDocument } = root;
  let sheet = sheets.get(ownerDocument);
  if (!sheet && ownerDocument.defaultView) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles.cssText);
    sheets.set(ownerDocument, sheet);
  }
  if (sheet && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
