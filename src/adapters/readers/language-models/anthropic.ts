import Anthropic from "@anthropic-ai/sdk";
import * as z from "zod";
import { clientOptions, type Endpoint, failureOf } from "./endpoint.ts";
import { BadQuestion, type LanguageModel } from "./language-model.ts";

const BATCH_SIZE = 16;
const MAX_TOKENS = 8192;

const message = z.object({ content: z.array(z.object({ text: z.string().optional() })) });

export function anthropicModel(endpoint: Endpoint): LanguageModel {
  const { url, model, key } = endpoint;
  const client = new Anthropic(clientOptions(endpoint, key ? { "x-api-key": key } : {}));
  return {
    name: model,
    destination: url,
    batchSize: BATCH_SIZE,
    async ask({ instructions, material, schema }) {
      const reply = await client.messages
        .create({
          model,
          max_tokens: MAX_TOKENS,
          system: instructions,
          messages: [{ role: "user", content: material }],
          output_config: schema && { format: { type: "json_schema", schema } },
        })
        .catch((error: unknown) => Promise.reject(failureOf(error, endpoint)));
      const text = message
        .safeParse(reply)
        .data?.content.map((block) => block.text ?? "")
        .join("");
      if (!text) throw new BadQuestion("the reply held no answer");
      return text;
    },
  };
}
