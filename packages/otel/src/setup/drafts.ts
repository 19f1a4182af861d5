import { type Context, ROOT_CONTEXT, type Span, type SpanOptions, type Tracer } from "@opentelemetry/api";
import { AlwaysOnSampler, NodeTracerProvider, type ReadableSpan } from "@opentelemetry/sdk-trace-node";
import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { copySpan } from "./copy-span.ts";

const MAX_DRAFTS = 2048;

interface Draft {
  /** What takes the app's calls: a span that goes nowhere, and later its copy. */
  span: Span;
  isCopied: boolean;
  copy(): Span;
}

/** The spans that the app makes while there is no provider yet. Past the bound, those that ended longest ago go first. */
export class Drafts {
  private readonly inOrderOfStart = new Set<Draft>();
  private readonly ended = new Set<Draft>();
  private drafting: Tracer | undefined = undefined;
  private dropped = 0;

  /**
   * Gives a span that records, and that becomes one of `tracer`'s in `publish`. Until then it has the ids of `noop`,
   * the span that the API would have given, so that nothing comes to hang from a span which may never be exported.
   */
  start(tracer: Tracer, name: string, options: SpanOptions | undefined, within: Context, noop: Span): Span {
    this.drafting ??= new NodeTracerProvider({ sampler: new AlwaysOnSampler() }).getTracer("drafts");
    const span = this.drafting.startSpan(name, options, ROOT_CONTEXT) as Span & ReadableSpan;
    const draft: Draft = { span, isCopied: false, copy: () => copySpan(span, tracer, within, options?.root) };
    this.keep(draft);
    const call = (method: keyof Span, args: unknown[]): unknown => {
      if (method === "spanContext" && !draft.isCopied) return noop.spanContext();
      if (method === "end" && this.inOrderOfStart.has(draft)) this.ended.add(draft);
      const result: unknown = Reflect.apply(draft.span[method], draft.span, args);
      return result === draft.span ? handle : result;
    };
    // Instrumentation also reads the fields of the SDK's spans.
    const handle: Span = new Proxy(noop, {
      get: (_, key: keyof Span) =>
        typeof draft.span[key] === "function" ? (...args: unknown[]) => call(key, args) : draft.span[key],
    });
    return handle;
  }

  /** For when their tracers have a provider. Parents come first, so each child finds its parent's real ids. */
  publish(): void {
    for (const draft of this.inOrderOfStart) {
      try {
        draft.span = draft.copy();
        draft.isCopied = true;
      } catch (error) {
        diagnose("span-start-failed", "a span from before the first run could not be started", error);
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

  private keep(draft: Draft): void {
    if (this.inOrderOfStart.size === MAX_DRAFTS) {
      const [oldest] = this.ended.size > 0 ? this.ended : this.inOrderOfStart;
      this.ended.delete(oldest as Draft);
      this.inOrderOfStart.delete(oldest as Draft);
      this.dropped++;
    }
    this.inOrderOfStart.add(draft);
  }
}
