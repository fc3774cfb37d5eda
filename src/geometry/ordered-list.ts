const BLOCK = 256;

/** A sequence in blocks, so that putting an item in or taking it out moves few others. */
export class OrderedList<Item> {
  private blocks: Item[][] = [];
  private blockOf = new Map<Item, Item[]>();

  /** Puts `item` after the run of items for which `precedes` holds, and returns the last of those. */
  insert(item: Item, precedes: (other: Item) => boolean): Item | undefined {
    const { blocks, blockOf } = this;
    const at = Math.max(0, countWhile(blocks, (block) => precedes(block[0])) - 1);
    const block = (blocks[at] ??= []);
    const place = countWhile(block, precedes);
    const before = block[place - 1] as Item | undefined;
    block.splice(place, 0, item);
    blockOf.set(item, block);
    if (block.length > 2 * BLOCK) {
      const half = block.splice(BLOCK);
      blocks.splice(at + 1, 0, half);
      for (const moved of half) blockOf.set(moved, half);
    }
    return before;
  }

  remove(item: Item): void {
    const block = this.blockOf.get(item)!;
    this.blockOf.delete(item);
    block.splice(block.indexOf(item), 1);
    if (!block.length) this.blocks.splice(this.blocks.indexOf(block), 1);
  }
}

/** Binary search for the length of the run at the start of `items` that passes `test`. */
function countWhile<Item>(items: Item[], test: (item: Item) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (test(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
