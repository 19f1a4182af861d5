import type { Tracer } from "@opentelemetry/api";
import type { AnyFeature, Feature } from "@spanloom/core/pipeline/feature.ts";
import type { OpenTelemetryOptions } from "./setup/options.ts";

export const OPEN_TELEMETRY_KEY = "spanloom.otel";

/** Under this symbol the feature shows how it traces: to the test fixture, and to another that joins its run. */
export const TRACING_SETUP: unique symbol = Symbol.for("spanloom.otel.setup");

export interface TracingSetup {
  readonly options: OpenTelemetryOptions;
  /** Connects the feature. Undefined if it is disabled or shut down. */
  tracer(): Tracer | undefined;
  flush(): Promise<unknown>;
  /** What takes this feature's place where `inner` joins its run. Undefined if `inner` has work of its own. */
  joinedBy(inner: TracingSetup): Feature | undefined;
}

export function setupOf(feature: AnyFeature): TracingSetup | undefined {
  return (feature as { [TRACING_SETUP]?: TracingSetup })[TRACING_SETUP];
}
