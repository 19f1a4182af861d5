import { AsyncLocalStorage } from "node:async_hooks";
import { processWide } from "../support/process-state.ts";
import type { ScopeResolver } from "./current-scope.ts";
import type { Scope } from "./scope.ts";

export interface ScopeTracking {
  readonly entered: AsyncLocalStorage<Scope>;
  readonly resolvers: Set<ScopeResolver>;
  started: number;
}

export const scopeTracking: () => ScopeTracking = processWide("scope-tracking", () => ({
  entered: new AsyncLocalStorage(),
  resolvers: new Set(),
  started: 0,
}));
