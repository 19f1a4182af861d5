import { addExitHook } from "@spanloom/core/support/exit-hooks.ts";
import type { Bridge } from "../bridge/bridge.ts";
import { deliverAtExit } from "../delivery/at-exit.ts";
import { limitsOf } from "../delivery/options.ts";
import { restWhenIdle } from "../delivery/resting.ts";
import type { OpenTelemetryOptions } from "../setup/options.ts";
import type { Output } from "../setup/provider.ts";
import { flushMetrics } from "./flush-metrics.ts";

/** Delivers at exit, until the returned function is called. `rest` is asked to call it when the instance is idle. */
export function watchExit(output: Output, bridge: Bridge, options: OpenTelemetryOptions, rest: () => void): () => void {
  const { destinations } = output;
  const hasOpenSpans = (): boolean => bridge.openCount > 0;
  const producer = {
    hasOpenSpans,
    abandonOpenSpans: () => bridge.abandonAll(),
    flushMetrics: (deadline: number) => flushMetrics(bridge, deadline),
  };
  const removeHook = addExitHook(deliverAtExit(destinations, producer, limitsOf(options).timeoutMs));
  // The app's own spans reach a global provider of ours with no event to wake it.
  if (options.global && output.isGlobal()) return removeHook;
  const forget = restWhenIdle(destinations, { meterProvider: options.meterProvider, hasOpenSpans, rest });
  return () => {
    removeHook();
    forget();
  };
}
