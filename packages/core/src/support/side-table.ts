interface Note {
  readonly table: object;
  readonly value: unknown;
  readonly earlier: Note | undefined;
}

/** Its constructor gives back its argument, so a subclass adds its private field to that object. */
class Lender {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: the only way to give a private field to an existing object
    return object;
  }
}

class Noted extends Lender {
  #latest: Note | undefined = undefined;

  static latest(object: object): Note | undefined {
    return #latest in object ? object.#latest : undefined;
  }

  static add(object: object, table: object, value: unknown): void {
    const noted = #latest in object ? object : new Noted(object);
    noted.#latest = { table, value, earlier: noted.#latest };
  }
}

/**
 * A `WeakMap` for keys that live no longer than a run. V8's quick collections keep a `WeakMap`'s values alive, and with
 * them the whole run, which then has to be copied and swept. Here a value hangs from its key, where nothing else sees it.
 */
export class SideTable<Key extends object, Value> {
  get(key: Key | undefined): Value | undefined {
    let note = key && Noted.latest(key);
    while (note && note.table !== this) note = note.earlier;
    return note?.value as Value | undefined;
  }

  set(key: Key, value: Value): void {
    Noted.add(key, this, value);
  }
}
