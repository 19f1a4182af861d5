interface Note {
  readonly table: object;
  value: unknown;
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

  static find(object: object, table: object): Note | undefined {
    let note = #latest in object ? object.#latest : undefined;
    while (note && note.table !== table) note = note.earlier;
    return note;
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
    return (key && Noted.find(key, this))?.value as Value | undefined;
  }

  set(key: Key, value: Value): void {
    const note = Noted.find(key, this);
    if (note) note.value = value;
    else Noted.add(key, this, value);
  }
}
