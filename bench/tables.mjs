/** Three significant digits at most, since timings hold no more. */
export function figure(value, unit = '') {
  if (!Number.isFinite(value)) return 'failed';
  return `${Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString('en')}${unit && ` ${unit}`}`;
}

export const times = (ratio) => (Number.isFinite(ratio) ? `${figure(ratio)}×` : '');
export const verdict = (isMet) => (isMet ? 'yes' : '**no**');

/** Starts a Markdown table, and gives the function that prints a row. */
export function table(title, columns) {
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
  return row;
}

/** A target is a test of how many times better ours is than the peer. */
export const atLeast = (factor) => ({ text: `${factor}×`, isMet: (ratio) => ratio >= factor });

/** Two timings of the same work differ by up to a tenth from run to run. */
export const LEVEL = { text: 'level', isMet: (ratio) => ratio >= 0.9 };

/** Starts a table of ours beside a peer. Its rows give their ratio: how many times better ours is. */
export function comparison(title, unit, { moreIsBetter = false } = {}) {
  const row = table(title, ['Work', 'mesh-view', 'Peer', 'Its result', 'Ratio', 'Target', 'Met']);
  return (work, ours, peer, theirs, target) => {
    if (!peer) return row(work, figure(ours, unit), 'none', '', '', '', '');
    const ratio = moreIsBetter ? ours / theirs : theirs / ours;
    const judged = target ? [target.text, verdict(target.isMet(ratio, ours))] : ['', ''];
    row(work, figure(ours, unit), peer, figure(theirs, unit), times(ratio), ...judged);
    return ratio;
  };
}
