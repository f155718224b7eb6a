import type { Endpoint } from "../../adapters/readers/language-models/endpoint.ts";
import { Refusal } from "../../ports/refusal.ts";
import type { Environment } from "../environment.ts";
import { READER_SETTINGS } from "./reader.ts";
import type { Settings } from "./settings.ts";

const VENDORS = {
  openai: { url: "https://api.openai.com/v1", variables: "OPENAI", model: undefined },
  anthropic: { url: "https://api.anthropic.com", variables: "ANTHROPIC", model: "claude-haiku-4-5" },
};

const unconfigured = (message: string) => new Refusal("reader-unconfigured", message);

/** A vendor's key goes to the address that its own base-URL variable names, or else to the vendor, and nowhere else. */
export function endpointOf(vendor: keyof typeof VENDORS, settings: Settings, env: Environment["env"]): Endpoint {
  const { variables, ...defaults } = VENDORS[vendor];
  const named = READER_SETTINGS.reader_url.schema.safeParse(env[`${variables}_BASE_URL`] || defaults.url).data;
  const url = (settings.reader_url ?? named)?.replace(/\/+$/, "");
  if (!url)
    throw unconfigured(`${variables}_BASE_URL is not a plain http or https address. Correct it, or set reader_url.`);
  const model = settings.reader_model ?? defaults.model;
  if (!model) throw unconfigured(`The ${vendor} reader needs a model. Name it with: oko config set reader_model NAME`);

  const isAt = (other?: string) => other !== undefined && new URL(other).origin === new URL(url).origin;
  const keyVariable = isAt(named) && !env.OKO_READER_KEY ? `${variables}_API_KEY` : "OKO_READER_KEY";
  const key = env[keyVariable]?.trim() || undefined;
  if (!key && isAt(defaults.url)) {
    throw unconfigured(
      `${url} needs a key. Set ${keyVariable}, or name a server of your own with: oko config set reader_url URL`,
    );
  }
  if (key && !/^[!-~]+$/.test(key))
    throw unconfigured(`${keyVariable} holds a space or a character that no key has. Set it again.`);
  return { url, model, key, keyVariable, timeoutSeconds: settings.reader_timeout };
}
