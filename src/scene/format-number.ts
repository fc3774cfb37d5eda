/** To four significant digits, with every digit before the point: `203.2 mm`, `767,362 mm³`. */
export function formatNumber(value: number, unit?: string): string {
  const size = Math.abs(value);
  const text =
    size >= 1e10 || (size && size < 1e-4)
      ? Number(value.toPrecision(4)).toExponential()
      : value.toLocaleString(
          'en',
          size < 1e4 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 },
        );
  return unit ? `${text} ${unit.replace('um', 'µm')}` : text;
}

export function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
