import type { ScopeKind } from "../events/scopes.ts";
import { successorFeatures } from "../pipeline/ambient.ts";
import type { AnyFeature } from "../pipeline/feature.ts";
import type { FeatureSet } from "../pipeline/feature-set.ts";
import { currentScope } from "./current-scope.ts";
import type { RecordedScope } from "./recorded-scope.ts";

/*
 * A timer or a queue carries the scope that it was set in. If every run that it starts were a child, an agent that
 * schedules its own next run would make one endless trace, and keep each earlier run in memory.
 */

/** Whether a scope that starts in `origin`, which has ended, is a run of its own. */
export function startsAnew(kind: ScopeKind, origin: RecordedScope): boolean {
  const isRun = kind === "agent" || (kind === "strategy" && origin.kind !== "agent");
  // A cancelled tool may still be at work, and what it starts is cancelled with it.
  if (!isRun || (origin.outcome === "cancelled" && origin.signal?.aborted)) return false;
  let root = origin;
  while (root.parent) root = root.parent;
  // A parent that was named, and is not merely the current scope, is meant.
  return root.outcome !== undefined && origin === currentScope();
}

/** The features of a new root that comes from `origin`. */
export function featuresAfter(origin: RecordedScope, name: string, own: readonly AnyFeature[]): FeatureSet {
  const inherited = new Set(origin.features.installations.map(({ feature }) => feature));
  // An agent that is made anew for each run would otherwise gather the features of all its earlier selves.
  for (let scope: RecordedScope | undefined = origin; scope; scope = scope.parent) {
    if (scope.kind !== "agent" || scope.executionInfo.partName !== name) continue;
    for (const feature of scope.run.ownFeatures) inherited.delete(feature);
  }
  return successorFeatures([...inherited], own);
}

export function isSameTrace(one: string, other: string): boolean {
  return one.split("-")[1] === other.split("-")[1];
}
