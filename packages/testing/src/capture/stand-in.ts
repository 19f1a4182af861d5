import type { Tracer } from "@opentelemetry/api";
import type { Feature } from "@spanloom/core/pipeline/feature.ts";
import { processWide } from "@spanloom/core/support/process-state.ts";
import { BadEvents } from "@spanloom/core/wire/bad-events.ts";
import { Bridge } from "@spanloom/otel/bridge/bridge.ts";
import { SCHEMA_URL } from "@spanloom/otel/bridge/conventions.ts";
import type { BridgeOptions } from "@spanloom/otel/bridge/options.ts";
import { type SpanSink, SpanWriter } from "@spanloom/otel/bridge/span-writer.ts";
import { OPEN_TELEMETRY_KEY, TRACING_SETUP, type TracingSetup } from "@spanloom/otel/feature-keys.ts";
import { followScopes } from "@spanloom/otel/follow-scopes.ts";
import { joinedOptions } from "@spanloom/otel/setup/joining.ts";
import type { OpenTelemetryOptions } from "@spanloom/otel/setup/options.ts";
import { version } from "../../../../package.json" with { type: "json" };
import type { SpanData } from "../spans/span-data.ts";

export const OWN_SCOPE: SpanData["scope"] = { name: "spanloom", version, schemaUrl: SCHEMA_URL };

export const standInFeatures: () => WeakSet<object> = processWide("stand-in-features", () => new WeakSet());

/** The otel feature with the bridge alone: no destinations, no exit hooks, and nothing to flush. */
export class StandIn {
  readonly feature: Feature;
  /** For each span, the app's feature that would have sent it. */
  readonly senders: WeakMap<object, TracingSetup> = new WeakMap();
  /** Every feature of the app's that it has stood in for. */
  readonly apps: Set<TracingSetup> = new Set();
  private readonly tracer: Tracer;
  private readonly overrides: BridgeOptions;
  private readonly bridge: Bridge;

  /** The test's `overrides` beat the options of `app`, and those of any sub-agent's own feature. */
  constructor(tracer: Tracer, app: TracingSetup | undefined, overrides: BridgeOptions) {
    this.tracer = tracer;
    this.overrides = overrides;
    this.bridge = new Bridge(this.sinkFor(app), new BadEvents(), { ...app?.options, ...overrides });
    this.feature = this.featureFor(app, app?.options ?? {});
  }

  abandonAll(): void {
    this.bridge.abandonAll();
  }

  private featureFor(app: TracingSetup | undefined, options: OpenTelemetryOptions): Feature {
    const writer = new SpanWriter(this.sinkFor(app), { ...options, ...this.overrides });
    const setup: TracingSetup = {
      options,
      tracer: () => undefined,
      flush: async () => {},
      joinedBy: (inner) => {
        // Where the app traces nothing above a sub-agent, the sub-agent's feature has its way alone.
        if (!app) return this.featureFor(inner, inner.options);
        const joined = joinedOptions(options, inner.options);
        return joined && this.featureFor(app, joined);
      },
    };
    const feature: Feature = {
      ...{ [TRACING_SETUP]: setup },
      key: OPEN_TELEMETRY_KEY,
      install: (pipeline) => {
        pipeline.onEvery((event) => this.bridge.handle(event, true, writer));
        followScopes(pipeline, () => this.bridge);
      },
    };
    standInFeatures().add(feature);
    return feature;
  }

  private sinkFor(app: TracingSetup | undefined): SpanSink {
    let { tracer } = this;
    if (app) {
      this.apps.add(app);
      tracer = Object.create(tracer);
      tracer.startSpan = (...given) => {
        const span = this.tracer.startSpan(...given);
        this.senders.set(span, app);
        return span;
      };
    }
    return { tracer, started() {}, ended() {} };
  }
}
