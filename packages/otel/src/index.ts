export * from "./backends/index.ts";
export * from "./bridge/index.ts";
export * from "./delivery/index.ts";
export { OPEN_TELEMETRY_KEY } from "./feature-keys.ts";
export type { DeliveryReport } from "./instance/shutdown.ts";
export { type OpenTelemetry, openTelemetry } from "./open-telemetry.ts";
export type { OpenTelemetryOptions } from "./setup/options.ts";
