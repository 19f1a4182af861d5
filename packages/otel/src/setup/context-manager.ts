import { AsyncLocalStorage } from "node:async_hooks";
import { type Context, context, createContextKey, propagation, ROOT_CONTEXT } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { CompositePropagator, W3CBaggagePropagator, W3CTraceContextPropagator } from "@opentelemetry/core";
import { currentScope } from "@spanloom/core/recorder/current-scope.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { scopeTracking } from "@spanloom/core/recorder/scope-tracking.ts";

interface Frame {
  readonly context: Context;
  /** The sequence of the newest scope in the process when the context was made active. */
  readonly newestScope: number;
}

/**
 * A context manager that also follows the recorder. Some frameworks cannot run a tool inside our span's context, but
 * can say which tool is running. When a scope has begun since the last `with`, its span is the active one.
 */
export class ScopeAwareContextManager extends AsyncLocalStorageContextManager {
  private readonly frames = new AsyncLocalStorage<Frame>();

  override active(): Context {
    const frame = this.frames.getStore();
    const base = frame?.context ?? ROOT_CONTEXT;
    const scope = currentScope();
    if (!scope || scope.sequence <= (frame?.newestScope ?? 0)) return base;
    // A scope that is entered makes its own span active, and may be asking in order to do so.
    return scope === scopeTracking().entered.getStore() ? base : contextInside(scope, base);
  }

  override with<Args extends unknown[], Fn extends (...args: Args) => ReturnType<Fn>>(
    active: Context,
    fn: Fn,
    thisArg?: ThisParameterType<Fn>,
    ...args: Args
  ): ReturnType<Fn> {
    const frame = { context: active, newestScope: scopeTracking().started };
    return this.frames.run(frame, thisArg == null ? fn : (fn.bind(thisArg) as Fn), ...args);
  }

  override disable(): this {
    this.frames.disable();
    return this;
  }
}

/** Enters the scope for a moment, so that whichever feature traces it makes its span active. */
function contextInside(scope: Scope, base: Context): Context {
  return context.with(base, () => scope.enter(() => context.active()));
}

const PROBE = createContextKey("spanloom probe");

/** Fills the context manager's and the propagator's slots, where they are free. */
export function registerContextGlobals(): void {
  const hasManager = context.with(ROOT_CONTEXT.setValue(PROBE, true), () => context.active().getValue(PROBE));
  if (!hasManager) context.setGlobalContextManager(new ScopeAwareContextManager());
  if (propagation.fields().length > 0) return;
  const propagators = [new W3CTraceContextPropagator(), new W3CBaggagePropagator()];
  propagation.setGlobalPropagator(new CompositePropagator({ propagators }));
}
