import type { Attributes } from "@opentelemetry/api";
import type { ReadableSpan } from "@opentelemetry/sdk-trace-node";

const MAX_BATCH_SPANS = 512;
/**
 * Of names and attributes. Encoding a batch blocks the event loop, and many proxies refuse a body over 1 MB, which
 * escaping must not reach. Less than this, and the requests' own cost would show.
 */
const MAX_BATCH_TEXT = 320 * 1024;
/** The memory that a span takes besides. */
const SPAN_BYTES = 750;

export class Batch {
  /** Says which flushes wait for it. The halves of a batch keep its number. */
  readonly number: number;
  spans: ReadableSpan[] = [];
  bytes = 0;
  /** An earlier attempt may have arrived, so what fails now is unconfirmed and not lost. */
  inDoubt = false;
  /** How often it got no answer although other batches got through in between. */
  strikes = 0;
  deliveredAtLastFailure: number | undefined = undefined;

  constructor(number: number) {
    this.number = number;
  }

  get textBytes(): number {
    return this.bytes - this.spans.length * SPAN_BYTES;
  }
}

/** The spans that are not yet accounted for, in batches, within a bound in bytes. */
export class SpanQueue {
  private readonly maxBytes: number;
  /** Waiting or in flight. */
  private readonly unsettled = new Set<Batch>();
  private readonly ready: Batch[] = [];
  private filling: Batch | undefined = undefined;
  private bytes = 0;
  /** The number of the latest batch. */
  newest = 0;

  constructor(maxBytes: number) {
    this.maxBytes = maxBytes;
  }

  /** The lowest number among the batches that are waiting or in flight. */
  get oldest(): number {
    let oldest = Number.POSITIVE_INFINITY;
    for (const { number } of this.unsettled) if (number < oldest) oldest = number;
    return oldest;
  }

  get isEmpty(): boolean {
    return this.unsettled.size === 0;
  }

  get hasWaiting(): boolean {
    return this.hasReady || this.filling !== undefined;
  }

  /** Whether a batch is waiting that can take no more spans. */
  get hasReady(): boolean {
    return this.ready.length > 0;
  }

  /** From 0 to 1. */
  get fullness(): number {
    return this.bytes / this.maxBytes;
  }

  /** False if there is no room. */
  add(span: ReadableSpan): boolean {
    const bytes = sizeOf(span);
    if (this.bytes + bytes > this.maxBytes) return false;
    if (this.filling && this.filling.textBytes + bytes > MAX_BATCH_TEXT) this.seal();
    if (!this.filling) {
      this.filling = new Batch(++this.newest);
      this.unsettled.add(this.filling);
    }
    this.bytes += bytes;
    this.filling.bytes += bytes;
    if (this.filling.spans.push(span) === MAX_BATCH_SPANS) this.seal();
    return true;
  }

  /** The next batch to send, full or not. It counts against the bound until it is settled. */
  take(): Batch | undefined {
    if (!this.hasReady) this.seal();
    return this.ready.shift();
  }

  /** It goes last, so that a batch which always fails holds no other back. */
  putBack(batch: Batch): void {
    this.seal();
    this.ready.push(batch);
  }

  /** Puts a taken batch back as two halves, which go first. */
  split(batch: Batch): void {
    const half = new Batch(batch.number);
    half.spans = batch.spans.splice(batch.spans.length >> 1);
    half.bytes = half.spans.reduce((sum, span) => sum + sizeOf(span), 0);
    half.inDoubt = batch.inDoubt;
    batch.bytes -= half.bytes;
    batch.strikes = 0;
    this.unsettled.add(half);
    this.ready.unshift(batch, half);
  }

  settle(batch: Batch): void {
    this.unsettled.delete(batch);
    this.bytes -= batch.bytes;
  }

  private seal(): void {
    if (this.filling) this.ready.push(this.filling);
    this.filling = undefined;
  }
}

/** An estimate of its memory. It does not read the text. */
function sizeOf({ name, attributes, events, links, status }: ReadableSpan): number {
  let bytes = SPAN_BYTES + name.length + (status.message?.length ?? 0) + sizeOfAttributes(attributes);
  for (const event of events) bytes += 100 + event.name.length + sizeOfAttributes(event.attributes);
  for (const link of links) bytes += 150 + sizeOfAttributes(link.attributes);
  return bytes;
}

function sizeOfAttributes(attributes: Attributes | undefined): number {
  let bytes = 0;
  for (const key in attributes) bytes += key.length + sizeOfValue(attributes[key]);
  return bytes;
}

function sizeOfValue(value: unknown): number {
  if (typeof value === "string") return 8 + value.length;
  return Array.isArray(value) ? value.reduce((sum: number, item) => sum + 16 + sizeOfValue(item), 8) : 8;
}
