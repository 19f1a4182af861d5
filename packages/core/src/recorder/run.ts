import type { AnyFeature } from "../pipeline/feature.ts";

/** The last reading of any root's clock. */
const latest = { time: 0, epochOffset: 0 };

function anchor(): number {
  // Read first, or a pause between the two clocks would put the whole run in the future.
  const whole = Date.now();
  // It has no fraction, which would put this run before what came earlier in the same millisecond.
  return Math.floor(latest.time) === whole ? latest.epochOffset : whole - performance.now();
}

/** What the scopes of one root run share: a monotonic clock, anchored once, and a source of ids. */
export class RootRun {
  private epochOffset: number | undefined = undefined;
  private uuid: string | undefined = undefined;
  private idPrefix: string | undefined = undefined;
  private idsGiven = 0;

  now(): number {
    this.epochOffset ??= anchor();
    latest.epochOffset = this.epochOffset;
    latest.time = this.epochOffset + performance.now();
    return latest.time;
  }

  /** Random for each root and not for each process, because processes restored from one snapshot share their memory. */
  get id(): string {
    this.uuid ??= crypto.randomUUID();
    return this.uuid;
  }

  nextId(): string {
    this.idPrefix ??= this.id.slice(19);
    return `${this.idPrefix}.${this.idsGiven++}`;
  }
}

/** One agent's run, or a root scope of any kind. Its id is made only if someone asks. */
export class Run {
  readonly root: RootRun;
  /** The features that it did not inherit. */
  readonly ownFeatures: readonly AnyFeature[];
  private madeId: string | undefined = undefined;
  private readonly isRoot: boolean;

  constructor(outer: Run | undefined, ownFeatures: readonly AnyFeature[]) {
    this.root = outer?.root ?? new RootRun();
    this.isRoot = !outer;
    this.ownFeatures = ownFeatures;
  }

  get id(): string {
    this.madeId ??= this.isRoot ? this.root.id : crypto.randomUUID();
    return this.madeId;
  }
}
