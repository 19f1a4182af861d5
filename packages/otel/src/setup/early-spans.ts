import {
  type Context,
  type ContextManager,
  context,
  type ProxyTracerProvider,
  propagation,
  type TextMapGetter,
  type TextMapPropagator,
  type Tracer,
  trace,
} from "@opentelemetry/api";
import { W3CBaggagePropagator, W3CTraceContextPropagator } from "@opentelemetry/core";
import { processWide } from "@spanloom/core/support/process-state.ts";
import { registerContextGlobals, ScopeAwareContextManager } from "./context-manager.ts";
import { Drafts } from "./drafts.ts";
import { globalProvider, ownProviders } from "./own-providers.ts";

/*
 * A lazy instance registers nothing before its first run, so that the app's own set-up finds every slot free. But a span
 * around that run starts earlier. So until then the API's no-op parts are made to work, which takes no slot: whatever
 * the app registers replaces them. The API has no public way to those parts. Versions 1.9 and 1.10 have the same ones.
 */

/** One copy of `@opentelemetry/api`. Each has no-op parts of its own. */
export interface Api {
  readonly trace: typeof trace;
  readonly context: typeof context;
  readonly propagation: typeof propagation;
}

type Method = (...args: never[]) => unknown;

interface Waiting {
  readonly drafts: Drafts;
  readonly manager: ContextManager;
  /** The empty provider of each copy of the API, with what gives that copy its no-op parts back. */
  readonly proxies: Map<ProxyTracerProvider, () => void>;
}

const state = processWide("early-spans", () => ({ waiting: undefined as Waiting | undefined }));
const wrappedClasses = processWide("early-tracer-classes", () => new WeakSet<Tracer>());

/** Keeps the app's own spans, with their context, until `settleEarlySpans`. Calling it again is harmless. */
export function holdEarlySpans(): void {
  if (globalProvider()) return;
  state().waiting ??= { drafts: new Drafts(), manager: new ScopeAwareContextManager(), proxies: new Map() };
  holdEarlySpansOf({ trace, context, propagation });
}

/** Does the same for another copy of the API, if spans are being held. */
export function holdEarlySpansOf(api: Api): void {
  const { waiting } = state();
  const proxy = api.trace.getTracerProvider() as ProxyTracerProvider;
  if (!waiting || waiting.proxies.has(proxy) || globalProvider()) return;
  const { manager } = waiting;
  const undoContext = lend(api.context, "context", "_getContextManager", {
    active: manager.active.bind(manager),
    with: manager.with.bind(manager),
    bind: manager.bind.bind(manager),
  });
  const undoPropagation = lend(api.propagation, "propagation", "_getGlobalPropagator", { extract });
  waiting.proxies.set(proxy, () => {
    undoContext();
    undoPropagation();
  });
  draftSpansOf(proxy);
}

export function hasEarlySpans(): boolean {
  return state().waiting?.drafts.isEmpty === false;
}

/** Fills the free context slots. The manager that was lent comes first, since it knows the spans that are active now. */
export function registerContext(): void {
  const { waiting } = state();
  for (const undo of waiting?.proxies.values() ?? []) undo();
  if (waiting && !isRegistered("context")) context.setGlobalContextManager(waiting.manager);
  registerContextGlobals();
}

/** Once there is a global provider: ours takes the spans, and beside the app's they stay the no-ops that they would be. */
export function settleEarlySpans(): void {
  const { waiting } = state();
  const provider = waiting && globalProvider();
  if (!provider) return;
  state().waiting = undefined;
  for (const undo of waiting.proxies.values()) undo();
  if (!ownProviders().has(provider)) return void waiting.drafts.clear();
  // Registering reaches only the tracers of the copy that registers.
  for (const proxy of waiting.proxies.keys()) proxy.setDelegate(provider);
  waiting.drafts.publish();
}

function isRegistered(slot: string): boolean {
  return Reflect.get(globalThis, Symbol.for("opentelemetry.js.api.1"))?.[slot] !== undefined;
}

/** Lays `methods` over the no-op that `getter` gives while the slot is free. Returns a function that takes them off. */
function lend(api: object, slot: string, getter: string, methods: Record<string, Method>): () => void {
  const noop: object = (!isRegistered(slot) && Reflect.get(api, getter)?.call(api)) || {};
  for (const [name, method] of Object.entries(methods)) {
    Reflect.set(noop, name, (...args: unknown[]) => {
      // An app that has registered a provider since may have left this slot free on purpose.
      settleEarlySpans();
      return Reflect.apply(state().waiting ? method : Reflect.get(noop, name), noop, args);
    });
  }
  return () => {
    for (const name of Object.keys(methods)) Reflect.deleteProperty(noop, name);
  };
}

/** So that the first request, too, continues its caller's trace. */
function extract(within: Context, carrier: unknown, getter: TextMapGetter): Context {
  const propagators: TextMapPropagator[] = [new W3CTraceContextPropagator(), new W3CBaggagePropagator()];
  return propagators.reduce((found, each) => each.extract(found, carrier, getter), within);
}

/** Wraps the class, because a module that loaded before us has its tracer already. */
function draftSpansOf(proxy: ProxyTracerProvider): void {
  const tracerClass: Tracer = Object.getPrototypeOf(proxy.getTracer("spanloom"));
  if (proxy.getDelegateTracer?.("spanloom") || wrappedClasses().has(tracerClass)) return;
  wrappedClasses().add(tracerClass);
  const { startSpan, startActiveSpan } = tracerClass;
  // It calls `this.startSpan`, and makes that span active.
  const viaStartSpan = proxy.getDelegate().getTracer("spanloom").startActiveSpan;
  const draftsFor = (tracer: Tracer): Drafts | undefined => {
    settleEarlySpans();
    const { waiting } = state();
    // Some libraries make an empty provider of their own, to turn their spans off.
    return waiting?.proxies.has(Reflect.get(tracer, "_provider")) ? waiting.drafts : undefined;
  };
  tracerClass.startSpan = function (name, options, within) {
    const span = startSpan.call(this, name, options, within);
    const drafts = draftsFor(this);
    return drafts && !span.isRecording() ? drafts.start(this, name, options, within ?? context.active(), span) : span;
  };
  tracerClass.startActiveSpan = function (this: Tracer, ...given: unknown[]) {
    return Reflect.apply(draftsFor(this) ? viaStartSpan : startActiveSpan, this, given);
  };
}
