import { expect, test } from "vitest";
import { endpointOf } from "../../../src/app/settings/endpoints.ts";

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
])("%s at %s with %j is given the key %s", (vendor, url, env, key) => {
  expect(endpointOf(vendor, at(url), { ...keys, ...env }).key).toBe(key);
});

test.each([
  [at(), {}, /Set OPENAI_API_KEY/],
  [{ reader_url: LOCAL }, {}, /needs a model/],
  [at(), { OPENAI_BASE_URL: "localhost" }, /OPENAI_BASE_URL/],
  [at(LOCAL), { OKO_READER_KEY: "two\nlines" }, /^OKO_READER_KEY holds a space/],
])("%j with %j is refused", (settings, env, message) => {
  expect(() => endpointOf("openai", settings, env)).toThrow(message);
});
