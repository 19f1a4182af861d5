import { type ChildProcess, fork } from "node:child_process";
import type { Command, VariantSource } from "./variant.ts";

export interface Measure {
  readonly median: number;
  /** The first and third quartiles. */
  readonly spread: readonly [number, number];
}

export interface Schedule {
  readonly warmUpMs?: number;
  /** V8 optimises code by how often it has run, so a warm-up by time would leave the slowest variant the coldest. */
  readonly warmUpRuns?: number;
  readonly batchMs?: number;
  readonly rounds?: number;
  /** How many processes each variant gets. One can stay a few percent off the next for its whole life. */
  readonly processes?: number;
}

export function summarise(samples: readonly number[]): Measure {
  const sorted = samples.toSorted((one, other) => one - other);
  const at = (share: number): number => sorted[Math.round((sorted.length - 1) * share)] as number;
  return { median: at(0.5), spread: [at(0.25), at(0.75)] };
}

/** Times each variant in its own process, in interleaved batches. Gives microseconds of CPU for each operation. */
export async function compare<Name extends string>(
  sources: Readonly<Record<Name, VariantSource>>,
  { warmUpRuns, warmUpMs = warmUpRuns ? 300 : 1200, batchMs = 150, rounds = 9, processes = 1 }: Schedule = {},
): Promise<Record<Name, Measure>> {
  const workers: { child: ChildProcess; samples: number[] }[] = [];
  const starting: Promise<unknown>[] = [];
  const variants = Object.entries<VariantSource>(sources).map(([name, source]) => ({
    name,
    source,
    samples: [] as number[],
  }));
  try {
    for (const { source, samples } of Array.from({ length: processes }, () => variants).flat()) {
      const { module, factory, args = [], env } = source;
      const argv = [module.href, factory, JSON.stringify(args)];
      const child = fork(new URL("worker.ts", import.meta.url), argv, {
        env: { ...process.env, ...env },
        execArgv: [...process.execArgv, "--expose-gc"],
      });
      workers.push({ child, samples });
      const warmedUp = ask(child).then(() => ask(child, { timeForMs: warmUpMs, leastRuns: warmUpRuns }));
      // A warm-up that is counted loses nothing by sharing the machine.
      if (warmUpRuns) starting.push(warmedUp);
      else await warmedUp;
    }
    await Promise.all(starting);
    for (let round = 0; round < rounds; round++) {
      for (const { child, samples } of workers) samples.push(await ask(child, { timeForMs: batchMs }));
    }
    for (const { child } of workers) await ask(child, "verify");
  } finally {
    for (const { child } of workers) child.kill("SIGKILL");
  }
  return Object.fromEntries(variants.map(({ name, samples }) => [name, summarise(samples)])) as Record<Name, Measure>;
}

function ask(child: ChildProcess, command?: Command): Promise<number> {
  return new Promise((resolve, reject) => {
    const died = (): void => reject(new Error(`A variant's process died: ${child.spawnargs.slice(-3).join(" ")}`));
    child.once("exit", died).once("message", (answer: number) => {
      child.off("exit", died);
      resolve(answer);
    });
    if (command) child.send(command);
  });
}

/** What `variant` adds to `base`, as a share of what `peer` adds. NaN if noise has put the peer below the base. */
export function shareOfOverhead(
  measures: Readonly<Record<string, Measure>>,
  variant: string,
  peer: string,
  base = "untraced",
): number {
  const median = (name: string): number => (measures[name] as Measure).median;
  const peerAdds = median(peer) - median(base);
  return peerAdds > 0 ? (median(variant) - median(base)) / peerAdds : Number.NaN;
}
