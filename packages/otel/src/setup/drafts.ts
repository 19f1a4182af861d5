import { type Context, ROOT_CONTEXT, type Span, type SpanOptions, type Tracer } from "@opentelemetry/api";
import { AlwaysOnSampler, NodeTracerProvider, type ReadableSpan } from "@opentelemetry/sdk-trace-node";
import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { copySpan } from "./copy-span.ts";

const MAX_DRAFTS = 2048;

interface Draft {
  /** What takes the app's calls: a span that goes nowhere, and later its copy. */
  span: Span;
  isCopied: boolean;
}

/** Kept apart from a draft, which a context may hold for long: `within` holds the parent's, and so on without end. */
interface Place {
  readonly tracer: Tracer;
  readonly within: Context;
  readonly root: boolean | undefined;
}

/** The spans that the app makes while there is no provider yet. Past the bound, those that ended longest ago go first. */
export class Drafts {
  private readonly inOrderOfStart = new Map<Draft, Place>();
  private readonly ended = new Set<Draft>();
  private drafting: Tracer | undefined = undefined;
  private dropped = 0;

  /**
   * Gives a span that records, and that becomes one of `tracer`'s in `publish`. Until then it has the ids of `noop`,
   * the span that the API would have given, so that nothing comes to hang from a span which may never be exported.
   */
  start(tracer: Tracer, name: string, options: SpanOptions | undefined, within: Context, noop: Span): Span {
    this.drafting ??= new NodeTracerProvider({ sampler: new AlwaysOnSampler() }).getTracer("drafts");
    try {
      const draft: Draft = { span: this.drafting.startSpan(name, options, ROOT_CONTEXT), isCopied: false };
      this.keep(draft, { tracer, within, root: options?.root });
      return this.handleOf(draft, noop);
    } catch (error) {
      reportUnstarted(error);
      return noop;
    }
  }

  /** For when their tracers have a provider. Parents come first, so each child finds its parent's real ids. */
  publish(): void {
    for (const [draft, { tracer, within, root }] of this.inOrderOfStart) {
      try {
        draft.span = copySpan(draft.span as Span & ReadableSpan, tracer, within, root);
        draft.isCopied = true;
      } catch (error) {
        reportUnstarted(error);
      }
    }
    if (this.dropped > 0) {
      const advice = "To export from the start, use openTelemetry({ global: true })";
      const count = `${this.dropped} of the app's own spans are lost`;
      diagnose("early-spans-lost", `${count}: only ${MAX_DRAFTS} are kept until the first run. ${advice}`);
    }
    this.clear();
  }

  get isEmpty(): boolean {
    return this.inOrderOfStart.size === 0;
  }

  clear(): void {
    this.inOrderOfStart.clear();
    this.ended.clear();
    this.dropped = 0;
  }

  private handleOf(draft: Draft, noop: Span): Span {
    const call = (method: keyof Span, args: unknown[]): unknown => {
      if (method === "spanContext" && !draft.isCopied) return noop.spanContext();
      if (method === "end" && this.inOrderOfStart.has(draft)) this.ended.add(draft);
      try {
        const result: unknown = Reflect.apply(draft.span[method], draft.span, args);
        return result === draft.span ? handle : result;
      } catch (error) {
        // The no-op that the app would have had takes any arguments.
        diagnose("early-span-call", `${String(method)}() failed on a span from before the first run`, error);
        return handle;
      }
    };
    // Instrumentation also reads the fields of the SDK's spans, and adds its own.
    const handle: Span = new Proxy(Object.create(noop), {
      get(added, key: keyof Span) {
        if (Object.hasOwn(added, key)) return Reflect.get(added, key, handle);
        return typeof draft.span[key] === "function" ? (...args: unknown[]) => call(key, args) : draft.span[key];
      },
    });
    return handle;
  }

  private keep(draft: Draft, place: Place): void {
    if (this.inOrderOfStart.size === MAX_DRAFTS) {
      const [oldest] = this.ended.size > 0 ? this.ended : this.inOrderOfStart.keys();
      this.ended.delete(oldest as Draft);
      this.inOrderOfStart.delete(oldest as Draft);
      this.dropped++;
    }
    this.inOrderOfStart.set(draft, place);
  }
}

function reportUnstarted(error: unknown): void {
  diagnose("span-start-failed", "a span from before the first run could not be started", error);
}
