import type { Attribute, Mesh } from '../../geometry/mesh.js';
import { toColors } from '../colors.js';
import type { CountedText } from '../counted-text.js';
import { NumberList } from '../number-list.js';

/** The colours at the ends of an OFF file's rows. Only the line's end shows how many channels one has. */
export class ColorColumns {
  private readonly channels = new NumberList(Float32Array);
  private lastSize = 0;

  /** Reads up to the last `following` columns. One number is a place in a colour map, which files never bring. */
  read(text: CountedText, item: number, following: number): void {
    const { scanner } = text;
    const start = scanner.at;
    let size = -following;
    for (; size < 4 && text.moreInRow(); size++) scanner.skipToken();
    if (size < this.lastSize && size < 3 && scanner.at === scanner.bytes.length) scanner.truncated();
    this.lastSize = size;

    scanner.at = start;
    if (size >= 3) this.channels.padTo(4 * item, NaN);
    for (let channel = 0; channel < size; channel++) {
      const value = scanner.number();
      if (size >= 3) this.channels.push(value);
    }
    if (size === 3) this.channels.push(NaN);
  }

  finish(per: Attribute['per'], count: number): Pick<Mesh, 'colors'> {
    const { channels } = this;
    if (!channels.length) return {};
    channels.padTo(4 * count, NaN);
    return { colors: toColors(per, count, (item, channel) => channels.at(4 * item + channel)) };
  }
}
