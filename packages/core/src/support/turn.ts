/** One task of the event loop, with all the promise callbacks that follow from it. */
export interface Turn {
  readonly isOver: boolean;
}

/** Taken now, before a test can fake it. Edge runtimes have no ticks, and there a timer ends the turn. */
const afterPromises: (callback: () => void) => unknown = globalThis.process?.versions?.node
  ? globalThis.process.nextTick
  : setTimeout;

let current: Turn | undefined;

export function currentTurn(): Turn {
  if (current) return current;
  const turn = { isOver: false };
  current = turn;
  const end = (): void => {
    turn.isOver = true;
    current = undefined;
  };
  // A tick that is asked for in a promise callback waits until no such callback is left.
  void Promise.resolve().then(() => void afterPromises(end));
  return turn;
}
