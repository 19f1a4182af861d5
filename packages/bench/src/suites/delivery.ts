import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { compare, type Measure, summarise } from "../harness/compare.ts";
import { printFloor, printMeasures, printTarget } from "../harness/report.ts";
import { SPANS_IN_ROUND, type Stall } from "../variants/delivery.ts";
import { startReceiver } from "../variants/otlp-receiver.ts";
import { L, W } from "../variants/workloads.ts";

const module = new URL("../variants/delivery.ts", import.meta.url);
const receiver = await startReceiver(({ response }) => response.end());

/** Gives what a module's text prints, as JSON. */
async function inChild<Value>(source: string, flags: string[] = []): Promise<Value> {
  const args = [...flags, "--input-type=module", "-e", source];
  return JSON.parse((await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname })).stdout);
}

function perSpan({ median, spread: [low, high] }: Measure): Measure {
  return { median: median / SPANS_IN_ROUND, spread: [low / SPANS_IN_ROUND, high / SPANS_IN_ROUND] };
}

for (const protocol of ["http/json", "http/protobuf"]) {
  for (const contentBytes of [0, 4000]) {
    const env = { OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url, OTEL_EXPORTER_OTLP_PROTOCOL: protocol };
    const source = (name: string) => ({ module, factory: "deliver", args: [name, contentBytes], env });
    const schedule = { warmUpRuns: 100, batchMs: 250, rounds: 7 };
    const { stock, spanloom } = await compare({ stock: source("stock"), spanloom: source("spanloom") }, schedule);
    const title = `Delivery over ${protocol}, ${contentBytes} bytes of content`;
    printMeasures(title, "µs of CPU a span", { stock: perSpan(stock), spanloom: perSpan(spanloom) });
    printTarget("times the stock pipeline's CPU", spanloom.median / stock.median, 1.2);
  }
}

function percentile99(samples: readonly number[]): number {
  return samples.toSorted((one, other) => one - other)[Math.floor(samples.length * 0.99)] as number;
}

const loads = [
  ["W, one run a turn", W, 1],
  ["W, in bursts of 500 runs", W, 500],
  ["L, one run a turn", L, 1],
  ["L, in bursts of 3 runs", L, 3],
] as const;

for (const [name, workload, runs] of loads) {
  const stalls = await inChild<Stall[]>(
    `import { exportStalls } from "${module}";
    console.log(JSON.stringify(await exportStalls("${receiver.url}", ${JSON.stringify(workload)}, ${runs})));`,
    process.execArgv,
  );
  const turns = stalls.map(({ ms }) => ms);
  printMeasures(`Stalls of the event loop while exporting content: ${name}`, "ms", { turn: summarise(turns) });
  printTarget("ms at the 99th percentile", percentile99(turns), 10);
  printFloor("the same, less garbage collection", percentile99(stalls.map(({ ms, collectorMs }) => ms - collectorMs)));
}

const exits: number[] = [];
while (exits.length < 9) {
  exits.push(
    await inChild<number>(`import { createRecorder } from "spanloom"; import { openTelemetry } from "spanloom/otel";
      const otel = openTelemetry({ endpoint: "${receiver.url}" });
      createRecorder({ features: [otel] }).run("agent", { agentId: "a" }, () => {});
      if ((await otel.flush()).delivered !== 1) throw new Error("not delivered");
      const ended = performance.now();
      process.on("exit", () => console.log(performance.now() - ended));`),
  );
}
printMeasures("From the end of a script to the end of exit delivery", "ms", { "nothing queued": summarise(exits) });
printTarget("ms of a clean exit", summarise(exits).median, 5);
receiver.close();
