import { setImmediate as nextTurn } from "node:timers/promises";
import type { Command, Variant } from "./variant.ts";

const [module = "", factory = "", args = "[]"] = process.argv.slice(2);
const variant: Variant = await (await import(module))[factory](...JSON.parse(args));
let chunk = 1;
// A collection left over from loading would find the first runs' objects alive, and V8 would take all their kind for long-lived.
globalThis.gc?.();

/** Gives microseconds of process CPU for each operation, so that garbage collection on other threads counts. */
async function time(durationMs: number, leastRuns = 0): Promise<number> {
  const until = performance.now() + durationMs;
  const before = process.cpuUsage();
  let operations = 0;
  do {
    const chunkStart = performance.now();
    for (let index = 0; index < chunk; index++) {
      const result = variant.run();
      if (result instanceof Promise) await result;
    }
    operations += chunk;
    // The event loop gets a turn every few milliseconds, as in a server, so that exporters can work.
    if (performance.now() - chunkStart < 2) chunk *= 2;
    await nextTurn();
  } while (performance.now() < until || operations < leastRuns);
  await variant.settle?.();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / operations;
}

process.on("message", async (command: Command) => {
  if (command === "verify") await variant.verify?.();
  process.send?.(command === "verify" ? 0 : await time(command.timeForMs, command.leastRuns));
});
process.send?.(0);
