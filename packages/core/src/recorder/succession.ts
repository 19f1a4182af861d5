import type { ScopeKind } from "../events/scopes.ts";
import { successorFeatures } from "../pipeline/ambient.ts";
import type { AnyFeature } from "../pipeline/feature.ts";
import type { FeatureSet } from "../pipeline/feature-set.ts";
import { processWide } from "../support/process-state.ts";
import { currentScope } from "./current-scope.ts";
import type { RecordedScope } from "./recorded-scope.ts";

/*
 * A timer or a queue carries the scope that it was set in. If every run that it starts were a child, an agent that
 * schedules its own next run would make one endless trace, and keep each earlier run in memory.
 */

/** The name of the agent that brought each feature into a chain of runs. */
const bringers = processWide("feature-bringers", () => new WeakMap<AnyFeature, string>());

/** Whether a scope that starts in `origin` is a run of its own. */
export function startsAnew(kind: ScopeKind, origin: RecordedScope | undefined): boolean {
  // A root may return a stream, such as `streamText`'s, whose run starts only a few promises later.
  if (origin?.outcome === undefined || origin.returnedIn?.isOver === false) return false;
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
  for (let scope: RecordedScope | undefined = origin; scope; scope = scope.parent) {
    if (scope.kind !== "agent") continue;
    // A scope from another release of spanloom may not list them.
    for (const feature of scope.run.ownFeatures ?? []) bringers().set(feature, scope.executionInfo.partName);
  }
  const inherited = origin.features.installations.map(({ feature }) => feature);
  // An agent that is made anew for each run would otherwise gather the features of all its earlier selves.
  const kept = own.length > 0 ? inherited.filter((feature) => bringers().get(feature) !== name) : inherited;
  return successorFeatures(kept, own);
}

export function isSameTrace(one: string, other: string): boolean {
  return one.split("-")[1] === other.split("-")[1];
}
