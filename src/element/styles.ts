/** Marks CSS, which the build minifies. */
const css = String.raw;

const styles = css`
  :host {
    display: inline-block;
    position: relative;
    width: min(400px, 100%);
    max-width: 100%;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    vertical-align: middle;
    break-inside: avoid;
  }
  /* Like an image, it asks a container for 400px, but lets a grid track shrink to nothing. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 400px);
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  #stage,
  #stage *,
  #poster,
  #error {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  #stage {
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    outline: none;
  }
  /* On a layer of its own, since the canvas would cover the stage's outline. */
  #stage:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    outline: 2px solid;
    outline-offset: -2px;
  }
  #stage.free {
    touch-action: pan-y;
    cursor: grab;
  }
  #stage.free:active {
    cursor: grabbing;
  }
  /* Paper may give the box another shape than the picture was drawn for. */
  @media print {
    canvas {
      object-fit: contain;
    }
  }
  #poster,
  #error {
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  #poster ::slotted(img) {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  #error slot:not([hidden]) {
    display: block;
    padding: 1em;
    font-size: 0.875em;
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  [part='legend'] {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }
  .right {
    left: auto;
    right: 0;
  }
  progress {
    position: absolute;
    inset: auto 25% 8%;
    width: 50%;
    height: 10px;
    accent-color: #ff8000;
    /* A quick load shows no bar. */
    animation: late 0.3s step-end;
  }
  @keyframes late {
    from {
      visibility: hidden;
    }
  }
  /* The probe of theme.ts. A width with a unit is a valid margin, and one without a valid flex-grow. */
  i {
    position: absolute;
    visibility: hidden;
    forced-color-adjust: preserve-parent-color;
    background-color: var(--mesh-color, #0000);
    border-top-color: var(--mesh-edge-color, #0000);
    margin-left: var(--mesh-line-width);
    flex-grow: var(--mesh-line-width);
    transition: all 1ms step-start;
  }
`;

/** Lit's own `static styles` would serve only the document that loaded the script. */
export function adoptStyles(root: ShadowRoot): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
}
