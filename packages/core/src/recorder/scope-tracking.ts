import { AsyncLocalStorage } from "node:async_hooks";
import { processWide } from "../support/process-state.ts";
import type { ScopeResolver } from "./current-scope.ts";
import type { Scope } from "./scope.ts";

export interface ScopeTracking {
  readonly entered: AsyncLocalStorage<Scope>;
  readonly resolvers: Set<ScopeResolver>;
  started: number;
}

type AsyncResource = Record<symbol, unknown>;

/**
 * Before version 24, Node copies each storage's value to every new promise through one shared method, which V8 keeps
 * fast only while it sees one storage. This does the same in a method of its own, so that ours, beside the app's, adds a
 * fifth as much to each promise in the process.
 */
class SecondStorage extends AsyncLocalStorage<Scope> {
  declare readonly kResourceStore: symbol;

  _propagate(resource: AsyncResource, trigger: AsyncResource): void {
    resource[this.kResourceStore] = trigger[this.kResourceStore];
  }
}

export const scopeTracking: () => ScopeTracking = processWide("scope-tracking", () => {
  const stock = new AsyncLocalStorage<Scope>();
  return { entered: "kResourceStore" in stock ? new SecondStorage() : stock, resolvers: new Set(), started: 0 };
});
