import { setFallbackFeature } from "@spanloom/core/pipeline/ambient.ts";
import { processWide } from "@spanloom/core/support/process-state.ts";
import { openTelemetry } from "@spanloom/otel/open-telemetry.ts";
import { warnOfOldVersion } from "../ai-sdk/old-version.ts";
import { attachOtherApiBuild } from "./api-builds.ts";
import { attachAdapters } from "./attach.ts";

processWide("preload", () => setFallbackFeature(openTelemetry({ global: "lazy" })))();
attachOtherApiBuild();
attachAdapters();
warnOfOldVersion();
