import type { AnyFeature } from "../pipeline/feature.ts";

const latest = { time: 0 };

/** `Date.now()` drops the fraction, which would put a run before the end of one that ended in the same millisecond. */
function wallClock(): number {
  const whole = Date.now();
  return Math.floor(latest.time) === whole ? latest.time : whole;
}

/** What the scopes of one root run share: a monotonic clock, anchored once, and a source of ids. */
export class RootRun {
  private epochOffset: number | undefined = undefined;
  private uuid: string | undefined = undefined;
  private idPrefix: string | undefined = undefined;
  private idsGiven = 0;

  now(): number {
    const elapsed = performance.now();
    this.epochOffset ??= wallClock() - elapsed;
    latest.time = this.epochOffset + elapsed;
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
