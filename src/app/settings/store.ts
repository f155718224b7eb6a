import * as z from "zod";
import { isPostgresUrl, withoutPassword } from "../../adapters/storage/postgres/address.ts";
import { setting } from "./setting.ts";

export const STORE_ADDRESS =
  "postgres://USER:PASSWORD@HOST/DATABASE, with any / ? # or @ in the password percent-encoded";

export const STORE_SETTINGS = {
  store: setting<string | null>({
    about: "A PostgreSQL database that holds the registers and the catalogue in place of this machine's files",
    schema: z.string().trim().refine(isPostgresUrl, `expected ${STORE_ADDRESS}`),
    fallback: null,
    shown: (url) => url && withoutPassword(url),
  }),
};
