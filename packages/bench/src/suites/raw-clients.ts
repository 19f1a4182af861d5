import { compare, shareOfOverhead } from "../harness/compare.ts";
import { printFloor, printMeasures, printTarget } from "../harness/report.ts";
import type { ClientCall } from "../variants/raw-clients.ts";
import { chosen } from "../variants/workloads.ts";

const module = new URL("../variants/raw-clients.ts", import.meta.url);

const BY_HAND = "its span by hand";
const WRAPPING = "by hand, through a wrapper of the stream";

const calls: Readonly<Record<string, ClientCall>> = {
  "openai, 2 messages": { library: "openai", messages: 2, chunks: 0 },
  "openai, 200 messages, 200 chunks": { library: "openai", messages: 200, chunks: 200 },
  "Anthropic, 200 messages": { library: "@anthropic-ai/sdk", messages: 200, chunks: 0 },
  "Anthropic, 2 messages, 20 chunks": { library: "@anthropic-ai/sdk", messages: 2, chunks: 20 },
};

/** Its floor shows what any wrapper costs on a long stream. In the whole client, that is lost in the noise. */
const LONG_STREAM: ClientCall = { library: "@anthropic-ai/sdk", messages: 2, chunks: 1000, bare: true };

async function time(name: string, call: ClientCall): Promise<void> {
  const args = [call];
  // V8 is still compiling the code that runs once a call after 5,000 of them, however long each takes.
  const warmUpRuns = call.bare && call.chunks < 100 ? 30_000 : 15_000;
  const measures = await compare<string>(
    {
      untraced: { module, factory: "untraced", args },
      [BY_HAND]: { module, factory: "byHand", args },
      ...(call.chunks > 0 && { [WRAPPING]: { module, factory: "byHand", args: [call, true] } }),
      wrapped: { module, factory: "wrapped", args },
    },
    { warmUpRuns, batchMs: 100, rounds: 15, processes: 3 },
  );
  printMeasures(
    `A raw client, ${call.bare ? "with its HTTP layer cut off" : "whole"}: ${name}`,
    "µs of CPU a call",
    measures,
  );
  printTarget("times the CPU that the span by hand adds", shareOfOverhead(measures, "wrapped", BY_HAND), 2);
  if (call.chunks > 0) printFloor("the same, for a bare wrapper", shareOfOverhead(measures, WRAPPING, BY_HAND));
}

for (const [, bare] of chosen({ whole: false, bare: true })) {
  for (const [name, call] of Object.entries(calls)) await time(name, { ...call, bare });
  if (bare) await time("Anthropic, 2 messages, 1,000 chunks", LONG_STREAM);
}
