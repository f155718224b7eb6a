import OpenAI from "openai";
import * as z from "zod";
import { clientOptions, type Endpoint, failureOf } from "./endpoint.ts";
import { BadQuestion, type LanguageModel } from "./language-model.ts";

/** Few enough for the 4,096 tokens of context that a local server has by default. */
const BATCH_SIZE = 8;

const completion = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string() }) })) });

/** Chat completions, which every compatible server has. It sets no temperature or length: reasoning models refuse them. */
export function openAiModel(endpoint: Endpoint): LanguageModel {
  const { url, model, key } = endpoint;
  const client = new OpenAI(clientOptions(endpoint, key ? { authorization: `Bearer ${key}` } : {}));
  return {
    name: model,
    destination: url,
    batchSize: BATCH_SIZE,
    async ask({ instructions, material, schema }) {
      const reply = await client.chat.completions
        .create({
          model,
          messages: [
            { role: "system", content: instructions },
            { role: "user", content: material },
          ],
          response_format: schema && { type: "json_schema", json_schema: { name: "answer", strict: true, schema } },
        })
        .catch((error: unknown) => Promise.reject(failureOf(error, endpoint)));
      const content = completion.safeParse(reply).data?.choices[0]?.message.content;
      if (content === undefined) throw new BadQuestion("the reply held no answer");
      // Some servers leave a reasoning model's thoughts in its answer.
      return content.replace(/^\s*<think>[\s\S]*?<\/think>/, "");
    },
  };
}
