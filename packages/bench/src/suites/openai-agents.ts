import { againstOpenInference } from "../harness/against-open-inference.ts";

await againstOpenInference("OpenAI Agents", "openai-agents.ts", { warmUpRuns: { W: 4000, L: 40 }, byHand: true });
