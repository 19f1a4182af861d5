import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { OPEN_TELEMETRY_KEY } from "./feature-keys.ts";
import type { DeliveryReport } from "./instance/shutdown.ts";
import type { OpenTelemetry } from "./open-telemetry.ts";

/*
 * What `spanloom/otel` is in an Edge bundle. Delivery needs Node, and importing it there would fail every route, so code
 * that both runtimes share gets the same names, doing nothing.
 */

export { OPEN_TELEMETRY_KEY };

export function openTelemetry(): OpenTelemetry {
  const report = async (): Promise<DeliveryReport> => ({ delivered: 0, lost: 0, unconfirmed: 0, destinations: [] });
  const notTraced = (): void =>
    diagnose("edge-runtime", "runs in the Edge runtime are not traced. Use the Node.js runtime");
  return {
    key: OPEN_TELEMETRY_KEY,
    install: (pipeline) => pipeline.onEvery(notTraced),
    handle: notTraced,
    flush: report,
    shutdown: report,
    openSpans: 0,
    queuedSpans: 0,
  };
}

function backend(): object {
  return {};
}

export {
  backend as datadog,
  backend as jaeger,
  backend as langfuse,
  backend as otlp,
  backend as phoenix,
  backend as weave,
};
