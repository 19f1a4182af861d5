import { adapterSuite } from "../shared/suite.ts";

const driver = new URL("./driver.js", import.meta.url);
const env = { LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" };

// An early `createAgent` throws where later ones tell the model.
const unknownToolEndsRun = {
  "unknown tool": {
    tree: ({ agent, chat, tool }) => agent("support", [chat(), tool("missing", [], "error")], "error"),
    answered: 1,
  },
};
const differences = process.env.EARLY_LANGCHAIN ? unknownToolEndsRun : {};

adapterSuite("LangGraph's createReactAgent, with only the prebuilt entry imported", { driver, env });
adapterSuite("LangChain's createAgent", { driver, differences, env: { ...env, AGENT: "createAgent" } });
