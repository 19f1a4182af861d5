import { AsyncLocalStorage } from "node:async_hooks";
import { checkOptions, required } from "../support/options.ts";
import { processWide } from "../support/process-state.ts";
import { type AnyFeature, featureList } from "./feature.ts";
import { type FeatureSet, noFeatures } from "./feature-set.ts";

/** Given the features of a root run, it may name a feature to take the place of those with its key. */
export type StandIn = (features: readonly AnyFeature[]) => AnyFeature | undefined;

interface Ambient {
  standIn?: StandIn;
  fallback?: AnyFeature;
  processFeatures: readonly AnyFeature[];
  readonly scoped: AsyncLocalStorage<FeatureSet>;
}

const ambient = processWide<Ambient>("ambient", () => ({ processFeatures: [], scoped: new AsyncLocalStorage() }));

/** Adds a feature to every root run in the process, until the returned function is called. */
export function addAmbientFeature(feature: AnyFeature): () => void {
  checkOptions("addAmbientFeature", { feature: [feature] }, { feature: featureList });
  noFeatures().with([feature]);
  const state = ambient();
  state.processFeatures = [...state.processFeatures, feature];
  return () => {
    state.processFeatures = state.processFeatures.filter((each) => each !== feature);
  };
}

/** For the preload: like `addAmbientFeature`, but it gives way to one that the app adds with its key, before or after. */
export function setFallbackFeature(feature: AnyFeature): void {
  ambient().fallback = feature;
}

/** For the test fixture, which cannot wrap the code that it watches. */
export function setStandIn(standIn: StandIn): void {
  ambient().standIn = standIn;
}

export interface ScopedFeatures {
  readonly features: readonly AnyFeature[];
}

/** Adds features to every root run that starts inside `body`, and to no other. */
export function withAmbientFeatures<Value>(options: ScopedFeatures, body: () => Value): Value {
  checkOptions("withAmbientFeatures", options, { features: required(featureList) });
  const { scoped } = ambient();
  const set = (scoped.getStore() ?? noFeatures()).with(options.features);
  return scoped.run(set, body);
}

/** Ambient features come first. A process-wide one gives way to an own feature with its key, so nothing is traced twice. */
export function rootFeatures(own: readonly AnyFeature[]): FeatureSet {
  const { scoped, fallback, processFeatures, standIn } = ambient();
  let set = scoped.getStore() ?? noFeatures();
  if (fallback && !hasKey(own, fallback.key) && !hasKey(processFeatures, fallback.key)) set = set.with([fallback]);
  if (processFeatures.length > 0) set = set.with(processFeatures.filter(({ key }) => !hasKey(own, key)));
  set = set.with(own);
  if (!standIn) return set;
  const features = set.installations.map(({ feature }) => feature);
  const feature = standIn(features);
  const replaced = features.filter(({ key }) => key === feature?.key);
  return feature
    ? noFeatures()
        .with([feature])
        .muting([feature.key, ...replaced])
        .with(features)
    : set;
}

/** For a root that comes from another run. What it inherits gives way to an own or a scoped feature with its key. */
export function successorFeatures(inherited: readonly AnyFeature[], own: readonly AnyFeature[]): FeatureSet {
  const scoped = ambient().scoped.getStore();
  return rootFeatures([...inherited.filter(({ key }) => !hasKey(own, key) && !scoped?.hasKey(key)), ...own]);
}

function hasKey(features: readonly AnyFeature[], key: string): boolean {
  return features.some((feature) => feature.key === key);
}
