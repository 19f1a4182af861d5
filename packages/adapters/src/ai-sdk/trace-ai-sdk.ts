import { createRecorder } from "@spanloom/core/recorder/recorder.ts";
import { checkOptions } from "@spanloom/core/support/options.ts";
import { ADAPTER_RULES, type AdapterOptions } from "../shared/options.ts";
import { warnOfOldVersion } from "./old-version.ts";
import { attachAiSdk } from "./preload.ts";
import { aiSdkSlot } from "./slot.ts";

/** Traces every call of the AI SDK in the process from now on. Calling it again replaces the features. */
export function traceAiSdk(options: AdapterOptions = {}): void {
  checkOptions("traceAiSdk", options, ADAPTER_RULES);
  aiSdkSlot().recorder = createRecorder({ features: options.features });
  attachAiSdk();
  warnOfOldVersion();
}
