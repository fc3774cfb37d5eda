/** Moves the focus along the buttons of the group that hears the key. */
export function moveFocus(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (next === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
  // On the slider too, these keys must not also turn the page of a slide show.
  event.stopPropagation();
  if (at < 0) return;
  event.preventDefault();
  buttons.at(next % buttons.length)!.focus();
}
