import type { Feature } from "@spanloom/core/pipeline/feature.ts";
import { SpanWriter } from "../bridge/span-writer.ts";
import { OPEN_TELEMETRY_KEY, setupOf, TRACING_SETUP, type TracingSetup } from "../feature-keys.ts";
import { followScopes } from "../follow-scopes.ts";
import { joinedOptions } from "../setup/joining.ts";
import type { OpenTelemetryOptions } from "../setup/options.ts";
import type { Output } from "../setup/provider.ts";
import type { Connection } from "./connection.ts";

/** A feature that feeds the connection, with spans that follow `options`. */
export function tracingFeature(
  connection: Connection,
  options: OpenTelemetryOptions,
  flush: () => Promise<unknown>,
): Feature {
  const setup: TracingSetup = {
    options,
    tracer: () => connection.tracer(),
    flush,
    joinedBy(inner) {
      const joined = joinedOptions(options, inner.options);
      return joined && tracingFeature(connection, joined, flush);
    },
  };
  let writer: SpanWriter | undefined;
  const ownWriter =
    options === connection.options
      ? undefined
      : () => (writer ??= new SpanWriter(connection.output as Output, options));
  return {
    ...{ [TRACING_SETUP]: setup },
    key: OPEN_TELEMETRY_KEY,
    join: (inherited) => setupOf(inherited)?.joinedBy(setup),
    install(pipeline) {
      if (this.eventFilter)
        throw new TypeError("openTelemetry: an event filter is refused, because the tree needs every event");
      if (connection.disabled) return;
      pipeline.onEvery((event) => connection.accept(event, true, ownWriter));
      // A root asks for its caller before its first event, and that span has ids only once we are connected.
      if (options.global === "lazy") pipeline.provideTraceparent(() => void (connection.bridge ?? connection.tracer()));
      followScopes(
        pipeline,
        () => connection.bridge,
        () => connection.output?.keepsApart() === true,
      );
      pipeline.skipBelow((root) => connection.bridge?.find(root)?.run.isObserved === false);
      pipeline.onClose(flush);
    },
  };
}
