import type { Message, MessagePart } from "@spanloom/core/events/model.ts";
import { SideTable } from "@spanloom/core/support/side-table.ts";
import { mediaTypeOf } from "../shared/media-type.ts";
import type { BaseMessage, ContentBlock } from "./framework.ts";

const ROLES: Readonly<Record<string, string>> = { human: "user", ai: "assistant", function: "tool" };

const converted = new SideTable<BaseMessage, ConvertedMessage>();

/** Gives the same object for a message on every turn, which spares serialising it again, unless the app has edited it. */
export function toMessage(source: BaseMessage): Message {
  let message = converted.get(source);
  if (!message?.isCurrent()) {
    message = new ConvertedMessage(source);
    converted.set(source, message);
  }
  return message;
}

class ConvertedMessage implements Message {
  readonly role: string;
  readonly #source: BaseMessage;
  readonly #text: BaseMessage["content"];
  readonly #calls: BaseMessage["tool_calls"];
  #content: Message["content"] | undefined = undefined;

  constructor(source: BaseMessage) {
    const { type = "human" } = source;
    this.role = source.role ?? ROLES[type] ?? type;
    this.#source = source;
    this.#text = source.content;
    this.#calls = source.tool_calls;
  }

  get content(): Message["content"] {
    this.#content ??= contentOf(this.#source);
    return this.#content;
  }

  isCurrent(): boolean {
    return this.#text === this.#source.content && this.#calls === this.#source.tool_calls;
  }

  toJSON(): Message {
    return { role: this.role, content: this.content };
  }
}

function contentOf({ content, name, tool_call_id, tool_calls = [] }: BaseMessage): Message["content"] {
  if (tool_call_id !== undefined) {
    const output =
      typeof content === "string" ? { type: "text", value: content } : { type: "content", value: partsOf(content) };
    return [{ type: "tool-result", toolCallId: tool_call_id, toolName: name, output }];
  }
  if (typeof content === "string" && tool_calls.length === 0) return content;
  const parts = partsOf(typeof content === "string" ? [content] : content);
  for (const { id, name = "", args } of tool_calls) {
    parts.push({ type: "tool-call", toolCallId: id, toolName: name, input: args });
  }
  return parts;
}

/** Blocks for tool calls are left out, since `tool_calls` repeats them. */
function partsOf(blocks: readonly (ContentBlock | string)[]): MessagePart[] {
  return blocks.flatMap((block): MessagePart[] => {
    if (typeof block === "string") return block ? [{ type: "text", text: block }] : [];
    const reasoning = block.reasoning ?? block.thinking;
    if (typeof reasoning === "string") return [{ type: "reasoning", text: reasoning }];
    if (typeof block.text === "string") return [{ type: "text", text: block.text }];
    const { image_url: image, source, type = "" } = block;
    const data =
      (typeof image === "string" ? image : image?.url) ?? block.data ?? block.url ?? source?.data ?? source?.url;
    if (data === undefined) return [];
    const family = /image|audio|video/.exec(type)?.[0];
    const stated = block.mimeType ?? block.mime_type ?? source?.media_type;
    return [{ type: "file", mediaType: mediaTypeOf(data, stated, family), data }];
  });
}
