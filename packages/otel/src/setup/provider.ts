import { type TracerProvider, trace } from "@opentelemetry/api";
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { AlwaysOnSampler, NodeTracerProvider, RandomIdGenerator } from "@opentelemetry/sdk-trace-node";
import { ATTR_SERVICE_NAME } from "@opentelemetry/semantic-conventions";
import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { version } from "../../../../package.json" with { type: "json" };
import { SCHEMA_URL } from "../bridge/conventions.ts";
import { DerivedIds } from "../bridge/derived-ids.ts";
import type { SpanSink } from "../bridge/span-writer.ts";
import type { Destination } from "../delivery/destination.ts";
import { Ledger } from "../delivery/ledger.ts";
import { createDestinations, hasDestinationInCode } from "./destinations.ts";
import { registerContext } from "./early-spans.ts";
import { hasSamplerInEnvironment, tracesUrlFromEnvironment } from "./environment.ts";
import type { OpenTelemetryOptions } from "./options.ts";
import { globalProvider, isShutDown, ownProviders, unwrapped } from "./own-providers.ts";
import { apartFromSentry, sentryOwnsGlobalProvider } from "./sentry.ts";

/** A provider, as the bridge and shutdown see it. */
export interface Output extends SpanSink {
  readonly destinations: readonly Destination[];
  /** True while our spans must not be made active, since Sentry would hang its own from them and then drop those. */
  keepsApart(): boolean;
  isGlobal(): boolean;
  /** Called once all the destinations are shut down. */
  release(): void;
}

export function chooseOutput(options: OpenTelemetryOptions): Output {
  if (options.global) registerContext();
  if (options.tracerProvider) return borrow("tracerProvider", options.tracerProvider);
  const global = options.global === true || hasDestinationInCode(options) ? undefined : globalProvider();
  if (!global) return build(options);
  if (!sentryOwnsGlobalProvider()) return borrow("the app's global provider", global);
  // Sentry's provider would ignore the endpoint.
  return tracesUrlFromEnvironment() ? build(options) : borrow("Sentry's provider", global);
}

function tracingInto(provider: TracerProvider): Pick<Output, "tracer" | "keepsApart" | "isGlobal"> {
  const isGlobal = (): boolean => unwrapped(provider) === unwrapped(trace.getTracerProvider());
  // Asked each time, because Sentry may start after our first run.
  const keepsApart = (): boolean => sentryOwnsGlobalProvider() && !isGlobal();
  const tracer = provider.getTracer("spanloom", version, { schemaUrl: SCHEMA_URL });
  return { tracer: apartFromSentry(tracer, keepsApart), keepsApart, isGlobal };
}

/** Enough that a provider which samples one run in a hundred is rarely taken for one that records nothing. */
const SPANS_BEFORE_DOUBT = 5000;

function borrow(name: string, provider: TracerProvider): Output {
  const ledger = new Ledger(name);
  let unrecorded = 0;
  let recordsSome = false;
  let warned = false;
  const warnIfSilent = (): void => {
    if (warned || recordsSome || unrecorded === 0) return;
    warned = true;
    const advice = 'Check its sampler, or give openTelemetry() an "endpoint" of its own';
    diagnose("provider-records-nothing", `${name} has recorded none of ${unrecorded} spans. ${advice}`);
  };
  const forceFlush = async (): Promise<void> => {
    warnIfSilent();
    await (unwrapped(provider) as { forceFlush?(): Promise<void> }).forceFlush?.();
  };
  return {
    ...tracingInto(provider),
    destinations: [{ ledger, borrowed: provider, forceFlush, shutdown: async () => {}, close: () => {} }],
    started(recording) {
      if (recording) recordsSome = true;
      else if (++unrecorded === SPANS_BEFORE_DOUBT) warnIfSilent();
    },
    ended() {
      ledger.ended++;
      ledger.unconfirmed++;
    },
    release() {},
  };
}

function build(options: OpenTelemetryOptions): Output {
  const { serviceName, resourceAttributes } = options;
  const destinations = createDestinations(options);
  const ids = new DerivedIds(new RandomIdGenerator());
  // The SDK's default would follow a caller that is not sampled, and so hand our sampling to the app's other tracer.
  const sampler = options.sampler ?? (hasSamplerInEnvironment() ? undefined : new AlwaysOnSampler());
  const provider = new NodeTracerProvider({
    resource: defaultResource()
      .merge(detectResources({ detectors: [envDetector] }))
      .merge(
        resourceFromAttributes({ ...resourceAttributes, ...(serviceName && { [ATTR_SERVICE_NAME]: serviceName }) }),
      ),
    idGenerator: ids,
    spanProcessors: destinations,
    ...(sampler && { sampler }),
  });
  ownProviders().set(provider, "running");
  if (options.global) registerGlobally(provider);
  return {
    ...tracingInto(provider),
    ids,
    destinations,
    started() {},
    ended() {},
    release: () => void ownProviders().set(provider, "shut down"),
  };
}

function registerGlobally(provider: TracerProvider): void {
  if (isShutDown(unwrapped(trace.getTracerProvider()))) trace.disable();
  if (!globalProvider()) trace.setGlobalTracerProvider(provider);
}
