import { processWide } from "@spanloom/core/support/process-state.ts";
import { type AdapterOptions, type AdapterSlot, adapterSlot } from "../shared/options.ts";

export const aiSdkSlot: () => AdapterSlot = adapterSlot("ai-sdk");

/** What `traceAiSdk` was last given. */
export const explicitForm: () => { features: NonNullable<AdapterOptions["features"]> } = processWide(
  "ai-sdk-explicit-form",
  () => ({ features: [] }),
);
