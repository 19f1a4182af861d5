import { type AdapterSlot, adapterSlot } from "../shared/options.ts";

export const aiSdkSlot: () => AdapterSlot = adapterSlot("ai-sdk");
