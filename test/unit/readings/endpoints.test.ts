import { expect, test } from "vitest";
import { endpointOf } from "../../../src/app/settings/endpoints.ts";
import { scratch } from "../../support/scratch.ts";
import { writeFile } from "../../support/transcripts.ts";

const keys = { OPENAI_API_KEY: "openai-key", ANTHROPIC_API_KEY: "anthropic-key" };
const LOCAL = "http://127.0.0.1:8080/v1";
const at = (reader_url) => ({ reader_url, reader_model: "m" });

test.each([
  ["openai", undefined, {}, "openai-key"],
  ["anthropic", "https://api.anthropic.com/", {}, "anthropic-key"],
  ["openai", LOCAL, {}, undefined],
  ["anthropic", LOCAL, {}, undefined],
  ["openai", "http://api.openai.com/v1", {}, undefined],
  ["openai", "https://api.openai.com.example/v1", {}, undefined],
  ["openai", "https://api.anthropic.com/v1", {}, undefined],
  ["openai", undefined, { OPENAI_BASE_URL: LOCAL }, "openai-key"],
  ["openai", LOCAL, { OKO_READER_KEY: " own-key\n" }, "own-key"],
])("%s at %s with %j is given the key %s", async (vendor, url, env, key) => {
  expect((await endpointOf(vendor, at(url), { env: { ...keys, ...env } })).key).toBe(key);
});

test.each([
  [at(), {}, /Set OPENAI_API_KEY/],
  [{ reader_url: LOCAL }, {}, /needs a model/],
  [at(), { OPENAI_BASE_URL: "localhost" }, /OPENAI_BASE_URL/],
  [at(LOCAL), { OKO_READER_KEY: "two\nlines" }, /^OKO_READER_KEY holds a space/],
])("%j with %j is refused", async (settings, env, message) => {
  await expect(endpointOf("openai", settings, { env })).rejects.toThrow(message);
});

function fromFile(content, env = {}) {
  const home = scratch();
  if (content !== undefined) writeFile(`${home}/key`, content);
  return endpointOf("openai", { ...at(), reader_key_file: "~/key" }, { home, env: { ...keys, ...env } });
}

test.each(["filed\n", "\uFEFFfiled\r\n", Buffer.from("\uFEFFfiled\r\n", "utf16le")])(
  "a key file, however it was saved, wins over the vendor's variable and not over Oko's (%#)",
  async (content) => {
    expect((await fromFile(content)).key).toBe("filed");
    expect((await fromFile(content, { OKO_READER_KEY: "own" })).key).toBe("own");
  },
);

test.each([
  [undefined, "is unreadable (ENOENT)"],
  ["\n", "is empty"],
  ["export KEY=hunter2", "must hold the secret and nothing else"],
])("a key file that holds %j is refused", async (content, why) => {
  await expect(fromFile(content)).rejects.toThrow(`The reader's key file ${why}. Correct the file`);
});
