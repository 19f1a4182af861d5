import { isContentOnInEnvironment } from "@spanloom/core/support/content-environment.ts";
import { announce, printable } from "@spanloom/core/support/diagnostics.ts";
import type { Linker } from "@spanloom/core/wire/linker.ts";
import { inputLinker } from "@spanloom/core/wire/read-events.ts";
import { type DeliveryReport, type OpenTelemetry, openTelemetry } from "@spanloom/otel/index.ts";
import { CommandError, EXIT } from "../support/command-error.ts";

export interface ExportOptions {
  readonly endpoint?: string;
  readonly serviceName?: string;
  readonly content?: boolean;
  /** Seconds. */
  readonly timeout: number;
  readonly json?: boolean;
}

/** Turns a command's records into spans, sends them no faster than the receiver takes them, and prints the ledger. */
export class EventExport {
  events = 0;
  private readonly otel: OpenTelemetry;
  private readonly linker: Linker;
  private readonly options: ExportOptions;
  private readonly maxQueuedSpans: number;

  constructor(options: ExportOptions, problem: (message: string) => void) {
    const { endpoint, serviceName, timeout, content = isContentOnInEnvironment() } = options;
    try {
      this.otel = openTelemetry({ endpoint, serviceName, captureContent: content, shutdownTimeoutMs: timeout * 1000 });
    } catch (error) {
      throw new CommandError((error as Error).message.replace(/^openTelemetry: /, ""));
    }
    this.linker = inputLinker(problem);
    this.options = options;
    // Spans with content are far larger, and the queue is bounded in bytes.
    this.maxQueuedSpans = content ? 128 : 1024;
  }

  take(record: unknown): void {
    const event = this.linker.link(record);
    if (!event) return;
    this.events++;
    this.otel.handle(event);
  }

  /** Once spans pile up, waits until all are sent. Gives false if the receiver took nothing for the whole timeout. */
  async keepPace(): Promise<boolean> {
    if (this.otel.queuedSpans < this.maxQueuedSpans) return true;
    for (let before = Infinity; ; ) {
      const queued = (await this.otel.flush()).destinations.reduce((sum, each) => sum + each.queued, 0);
      if (queued === 0 || queued >= before) return queued === 0;
      before = queued;
    }
  }

  /** Ends what is still open as abandoned, sends the rest, and gives the exit code. */
  async finish(problems: number): Promise<number> {
    const report = await this.otel.shutdown();
    const { duplicate, outOfOrder } = this.linker.bad.counts;
    const repeated = duplicate + (report.badEvents?.duplicate ?? 0);
    const misplaced = outOfOrder + (report.badEvents?.outOfOrder ?? 0);
    const { delivered, lost, unconfirmed, destinations } = report;
    const ledger = { events: this.events, problems, repeated, misplaced, delivered, lost, unconfirmed, destinations };
    console.log(this.options.json ? JSON.stringify(ledger) : formatLedger(ledger));
    const sentNothing = this.events > 0 && delivered + lost + unconfirmed === 0;
    if (sentNothing) announce("no-spans", "no span was sent. Check OTEL_SDK_DISABLED and the OTEL_TRACES_* variables");
    return problems + lost + unconfirmed > 0 || sentNothing ? EXIT.failed : EXIT.ok;
  }
}

type Ledger = DeliveryReport & Readonly<Record<"events" | "problems" | "repeated" | "misplaced", number>>;

function formatLedger({ events, problems, repeated, misplaced, destinations }: Ledger): string {
  const oddities = Object.entries({ bad: problems, repeated, "out of order": misplaced })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `, ${count} ${what}`);
  const rows = destinations.map(({ name, delivered, lost, unconfirmed }) => {
    return `Spans for ${printable(name)}: ${delivered} delivered, ${lost} lost, ${unconfirmed} unconfirmed`;
  });
  return [`Events: ${events} read${oddities.join("")}`, ...rows].join("\n");
}
