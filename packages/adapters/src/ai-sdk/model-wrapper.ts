import type { LanguageModelV4CallOptions } from "@ai-sdk/provider";
import { configuredServerOf, modelInfoOf, paramsOf } from "@spanloom/core/agent/language-model.ts";
import type { Message } from "@spanloom/core/events/model.ts";
import { currentScope } from "@spanloom/core/recorder/current-scope.ts";
import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { isRecord } from "@spanloom/core/support/options.ts";
import { guarded } from "../shared/guard.ts";
import { checkForOwnSpan } from "./experimental-telemetry.ts";
import { ModelCall } from "./model-call.ts";
import { AI_SDK, type ProviderResult } from "./payloads.ts";
import { aiSdkSlot } from "./slot.ts";
import { wrapping } from "./wrapping.ts";

type Method = "doGenerate" | "doStream";

interface Model extends Record<Method, (options: LanguageModelV4CallOptions) => PromiseLike<ProviderResult>> {
  readonly provider: string;
  readonly modelId: string;
}

const SPECIFICATIONS: readonly unknown[] = ["v2", "v3", "v4"];

/**
 * Gives a language model whose calls are traced. AI SDK 5 needs it, having no hooks. In version 6 it adds what the hooks
 * leave out: errors, and the timing of a stream. A call that is traced already is not traced again.
 */
export function traceModel<LanguageModel>(model: LanguageModel): LanguageModel {
  if (
    !isRecord(model) ||
    !SPECIFICATIONS.includes(model.specificationVersion) ||
    !model.doGenerate ||
    !model.doStream
  ) {
    const expected = "a language model object of AI SDK 5, 6 or 7";
    diagnose("ai-sdk-unknown-model", `traceModel() was not given ${expected}, so it is returned untraced`);
    return model;
  }
  const state = wrapping();
  if (state.wrappers.has(model)) return model;
  state.inUse = true;
  // The target stands in for the model, since a proxy may not replace the methods of a frozen object.
  const wrapper = new Proxy(Object.create(model), {
    get(_target, key) {
      if (key !== "doGenerate" && key !== "doStream") return Reflect.get(model, key);
      return (options: LanguageModelV4CallOptions) => callModel(model as unknown as Model, key, options);
    },
  });
  state.wrappers.add(wrapper);
  return wrapper;
}

async function callModel(model: Model, method: Method, options: LanguageModelV4CallOptions): Promise<ProviderResult> {
  const call = findOrStart(model, method, options);
  if (!call) return model[method](options);
  try {
    const result = await call.scope.enter(() => model[method](options));
    return watched(call, result) ?? result;
  } catch (error) {
    call.threw(error);
    throw error;
  }
}

const watched = guarded(AI_SDK, (call: ModelCall, result: ProviderResult): ProviderResult => {
  // A model may hand out one result object many times.
  const own = result.stream ? { ...result } : result;
  call.returned(own);
  return own;
});

const findOrStart = guarded(AI_SDK, (model: Model, method: Method, options: LanguageModelV4CallOptions) => {
  const current = currentScope();
  if ((current?.kind === "model" || current?.kind === "stream") && !current.outcome) return undefined;
  const server = configuredServerOf(model);
  const begun = wrapping().offers.getStore()?.operation?.deref()?.claimModel(model.modelId);
  if (begun) {
    begun.scope.update({ server });
    return begun;
  }
  const prompt = { messages: options.prompt as readonly Message[], params: paramsOf(options) };
  const details = { model: modelInfoOf(model), prompt, tools: options.tools, server };
  const kind = method === "doStream" ? "stream" : "model";
  const call = new ModelCall(aiSdkSlot().recorder.start(kind, details, { signal: options.abortSignal }), {});
  checkForOwnSpan(call.scope, model.modelId);
  call.onThrow = () => call.end();
  return call;
});
