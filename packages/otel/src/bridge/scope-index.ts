import type { ExecutionInfo } from "@spanloom/core/events/events.ts";
import { SideTable } from "@spanloom/core/support/side-table.ts";
import type { TracedScope } from "./traced-scope.ts";

const ENDED_REMEMBERED = 4096;

/**
 * Finds a scope's record. A live scope's hangs from its `executionInfo`, which all its events and children share, so it
 * lasts just as long as anything can name it. Events that are handed in may be copies, and have only their ids.
 */
export class ScopeIndex {
  private readonly live = new SideTable<ExecutionInfo, TracedScope>();
  /** Open scopes, and the last ones that ended. Undefined until an event is handed in. */
  private byId: Map<string, TracedScope> | undefined = undefined;
  private readonly endedRing: string[] = [];
  private endedCount = 0;
  /** The next event is mostly for one of these, which spares a look into a map too large for the CPU's cache. */
  private newest: TracedScope | undefined = undefined;
  private lastFound: TracedScope | undefined = undefined;

  get knowsIds(): boolean {
    return this.byId !== undefined;
  }

  /** From now on live scopes are known by id too, since an event that is handed in may name one as its parent. */
  learnIds(open: readonly TracedScope[]): void {
    this.byId = new Map(open.map((scope) => [scope.id, scope]));
  }

  get(info: ExecutionInfo, live: boolean): TracedScope | undefined {
    // A feature before ours may have handed this very event in.
    if (live) return this.live.get(info) ?? this.byId?.get(info.id);
    const { id } = info;
    const { newest, lastFound } = this;
    if (newest?.open && newest.id === id) return newest;
    if (lastFound?.open && lastFound.id === id) return lastFound;
    const scope = this.byId?.get(id);
    if (scope) this.lastFound = scope;
    return scope;
  }

  add(info: ExecutionInfo, scope: TracedScope, live: boolean): void {
    if (live) this.live.set(info, scope);
    if (!this.byId) return;
    this.byId.set(scope.id, scope);
    this.newest = scope;
  }

  ended(scope: TracedScope): void {
    if (!this.byId) return;
    const slot = this.endedCount++ % ENDED_REMEMBERED;
    const forgotten = this.endedRing[slot];
    if (forgotten !== undefined) this.byId.delete(forgotten);
    this.endedRing[slot] = scope.id;
  }
}
