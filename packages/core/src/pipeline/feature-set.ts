import type { EventType, ExecutionInfo } from "../events/events.ts";
import { processWide } from "../support/process-state.ts";
import { isThenable } from "../support/promises.ts";
import type { CallWrapper, CheckedToolCall, ModelCall, ModelReply } from "./calls.ts";
import type { AnyFeature, ContextWrapper } from "./feature.ts";
import { type Installation, installationOf } from "./installation.ts";
import { type Listener, reportFeatureFault } from "./observer-guard.ts";

/** The features of a run, in order. A set is immutable and remembers its extensions, so a run builds none. */
export class FeatureSet {
  readonly installations: readonly Installation[];
  readonly modelWrappers: readonly CallWrapper<ModelCall, ModelReply>[];
  /** A wrapper may withhold or change a model's reply, so none of it may be streamed out first. */
  readonly guardsReplies: boolean;
  readonly toolWrappers: readonly CallWrapper<CheckedToolCall, unknown>[];
  /** Muted keys, and features that have joined another. They stay out of this set and of its extensions. */
  private readonly keptOut: readonly (string | AnyFeature)[];
  private readonly wrappers: readonly { feature: AnyFeature; wrapper: ContextWrapper }[];
  private readonly listenersByType = new Map<EventType, readonly Listener[]>();
  private readonly quieted = new Map<Installation, FeatureSet>();
  private readonly extensions = new WeakMap<AnyFeature, FeatureSet>();
  private readonly joins = new WeakMap<AnyFeature, FeatureSet>();

  constructor(installations: readonly Installation[], keptOut: readonly (string | AnyFeature)[]) {
    this.installations = installations;
    this.keptOut = keptOut;
    const modelWrappers = installations.flatMap((each) => each.modelWrappers);
    this.modelWrappers = modelWrappers.map(({ wrapper }) => wrapper);
    this.guardsReplies = modelWrappers.some(({ seesReply }) => seesReply);
    this.toolWrappers = installations.flatMap((each) => each.toolWrappers);
    this.wrappers = installations.flatMap(({ feature, contextWrappers }) =>
      contextWrappers.map((wrapper) => ({ feature, wrapper })),
    );
  }

  /** Adds the features that are neither here already nor muted. */
  with(features: readonly AnyFeature[]): FeatureSet {
    let set: FeatureSet = this;
    for (const feature of features) {
      // Only what was here before counts: two features that are listed side by side are both wanted.
      if (feature.join && this.hasKey(feature.key)) set = set.joins.get(feature) ?? set.join(feature);
      else set = set.extensions.get(feature) ?? set.extend(feature);
    }
    return set;
  }

  /** Keeps these features out from now on. One that only has one of these keys is not added, but may still join. */
  muting(muted: readonly (string | AnyFeature)[]): FeatureSet {
    return new FeatureSet(this.installations, [...this.keptOut, ...muted]);
  }

  /** The set for the scopes below a root. A feature that skips them stays in it, so a sub-agent cannot add it again. */
  below(root: ExecutionInfo): FeatureSet {
    let set: FeatureSet = this;
    for (const installation of this.installations) {
      try {
        if (installation.skipsBelow?.(root)) set = set.quieting(installation);
      } catch (error) {
        reportFeatureFault(installation.feature, error);
      }
    }
    return set;
  }

  listeners(type: EventType): readonly Listener[] {
    let listeners = this.listenersByType.get(type);
    if (!listeners) {
      listeners = this.installations
        .flatMap(({ subscriptions }) => subscriptions)
        .filter((subscription) => (subscription.type ?? type) === type)
        .map(({ listener }) => listener);
      this.listenersByType.set(type, listeners);
    }
    return listeners;
  }

  get wrapsBodies(): boolean {
    return this.wrappers.length > 0;
  }

  /** Runs `body` exactly once inside the context wrappers, whatever they do. */
  around<Value>(scope: ExecutionInfo, body: () => Value, index = 0): Value {
    const entry = this.wrappers[index];
    if (!entry) return body();
    let state = "waiting" as "waiting" | "returned" | "threw";
    let product: unknown;
    const once = (): void => {
      if (state !== "waiting") return;
      state = "returned";
      try {
        product = this.around(scope, body, index + 1);
      } catch (error) {
        state = "threw";
        product = error;
      }
    };
    try {
      const result: unknown = entry.wrapper(scope, once);
      if (isThenable(result)) result.then(undefined, (error) => reportFeatureFault(entry.feature, error));
    } catch (error) {
      reportFeatureFault(entry.feature, error);
    }
    once();
    if (state === "threw") throw product;
    return product as Value;
  }

  traceparent(scope: ExecutionInfo | undefined): string | undefined {
    return this.traceHeader(scope, "traceparent");
  }

  tracestate(scope: ExecutionInfo): string | undefined {
    return this.traceHeader(scope, "tracestate");
  }

  /** Awaits the close hooks in order. Never rejects. */
  async close(): Promise<void> {
    for (const { feature, closeHooks } of this.installations) {
      for (const hook of closeHooks) {
        try {
          await hook();
        } catch (error) {
          reportFeatureFault(feature, error);
        }
      }
    }
  }

  /** The two headers belong together, so the first source that has a `traceparent` gives both. */
  private traceHeader(scope: ExecutionInfo | undefined, name: "traceparent" | "tracestate"): string | undefined {
    for (const { feature, traceSources } of this.installations) {
      for (const source of traceSources) {
        try {
          const traceparent = source.traceparent(scope);
          if (traceparent) return name === "traceparent" ? traceparent : source.tracestate?.(scope);
        } catch (error) {
          reportFeatureFault(feature, error);
        }
      }
    }
    return undefined;
  }

  private quieting(installation: Installation): FeatureSet {
    let set = this.quieted.get(installation);
    if (!set) {
      const quiet = { ...installation, subscriptions: [], contextWrappers: [] };
      const installations = this.installations.map((each) => (each === installation ? quiet : each));
      set = new FeatureSet(installations, this.keptOut);
      this.quieted.set(installation, set);
    }
    return set;
  }

  hasKey(key: string): boolean {
    return this.installations.some(({ feature }) => feature.key === key);
  }

  private hasMet(feature: AnyFeature): boolean {
    return this.keptOut.includes(feature) || this.installations.some((each) => each.feature === feature);
  }

  private join(feature: AnyFeature): FeatureSet {
    const heirs = (this.hasMet(feature) ? [] : this.installations).map(({ feature: inherited }) => {
      try {
        return inherited.key === feature.key ? feature.join?.(inherited) : undefined;
      } catch (error) {
        return void reportFeatureFault(feature, error);
      }
    });
    const installations = this.installations.map((each, index) => {
      const heir = heirs[index];
      return heir && heir !== each.feature ? installationOf(heir) : each;
    });
    // The feature that was joined is kept out too, or an agent that has it and runs further down would add it again.
    const replaced = this.installations.filter((_, index) => heirs[index]).map((each) => each.feature);
    const keptOut = [...this.keptOut, ...replaced, feature];
    const set = replaced.length > 0 ? new FeatureSet(installations, keptOut) : this.extend(feature);
    this.joins.set(feature, set);
    return set;
  }

  private extend(feature: AnyFeature): FeatureSet {
    const set =
      this.hasMet(feature) || this.keptOut.includes(feature.key)
        ? this
        : new FeatureSet([...this.installations, installationOf(feature)], this.keptOut);
    this.extensions.set(feature, set);
    return set;
  }
}

export const noFeatures: () => FeatureSet = processWide("no-features", () => new FeatureSet([], []));
