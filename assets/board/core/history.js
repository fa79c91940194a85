// Undo and redo, over packed snapshots of the map.

const MAX_STEPS = 500;
const MAX_BYTES = 64 << 20;

export class History {
  past = [];
  future = [];

  remember(snapshot) {
    this.past.push(snapshot);
    this.future = [];
    let bytes = this.past.reduce((sum, each) => sum + each.bits.length, 0);
    while (this.past.length > MAX_STEPS || bytes > MAX_BYTES)
      bytes -= this.past.shift().bits.length;
  }

  /** Each gives the snapshot to show in place of `current`, or nothing. */
  undo(current) {
    return swap(this.past, this.future, current);
  }

  redo(current) {
    return swap(this.future, this.past, current);
  }
}

function swap(from, to, current) {
  const snapshot = from.pop();
  if (snapshot) to.push({ ...current, replaced: snapshot.replaced });
  return snapshot;
}
