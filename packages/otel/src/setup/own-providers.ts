import { type ProxyTracerProvider, type TracerProvider, trace } from "@opentelemetry/api";
import { processWide } from "@spanloom/core/support/process-state.ts";

/** The providers that any copy of spanloom has built. */
export const ownProviders: () => WeakMap<TracerProvider, "running" | "shut down"> = processWide(
  "own-providers",
  () => new WeakMap(),
);

/** The provider behind the API's proxy. */
export function unwrapped(provider: TracerProvider): TracerProvider {
  return (provider as Partial<ProxyTracerProvider>).getDelegate?.() ?? provider;
}

/** True when the app has no tracing but ours. */
export function isGlobalProviderOurs(): boolean {
  return ownProviders().has(unwrapped(trace.getTracerProvider()));
}

export function globalProvider(): TracerProvider | undefined {
  const proxy = trace.getTracerProvider() as TracerProvider & Partial<ProxyTracerProvider>;
  const provider = unwrapped(proxy);
  // Each copy of the API has its own no-op provider, and a proxy with no delegate has no tracer to give.
  const isEmpty = proxy.getDelegateTracer !== undefined && !proxy.getDelegateTracer("spanloom");
  return isEmpty || isShutDown(provider) ? undefined : provider;
}

export function isShutDown(provider: TracerProvider): boolean {
  return ownProviders().get(provider) === "shut down";
}
