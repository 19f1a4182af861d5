import { mockModel } from "spanloom/testing";
import { usage } from "./support.ts";

export const answer = { text: "It has shipped", usage };
export const modelV3 = (script) => ({ ...mockModel(script), specificationVersion: "v3" });

const end = { finishReason: "stop", usage: { ...usage, totalTokens: 13, cachedInputTokens: 4 } };
const parts = [
  { type: "text-start", id: "1" },
  ...["It has ", "shipped"].map((delta) => ({ type: "text-delta", id: "1", delta })),
  { type: "text-end", id: "1" },
  { type: "finish", ...end },
];

export class ModelV2 {
  specificationVersion = "v2";
  provider = "mock";
  modelId = "mock";
  #urls = {};
  get supportedUrls() {
    return this.#urls;
  }
  doGenerate = async () => ({ content: [{ type: "text", text: answer.text }], warnings: [], ...end });
  doStream = async () => ({ stream: ReadableStream.from(parts) });
}
