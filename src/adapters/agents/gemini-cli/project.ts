import { basename, dirname, join } from "node:path";
import { readAside } from "../../files/read-aside.ts";
import { lineage } from "../../transcripts/parsing/folders.ts";
import { newHash } from "../../transcripts/parsing/hash.ts";
import { parseEmbedded } from "../../transcripts/parsing/json.ts";
import { projectNames } from "./records.ts";

const WORKSPACE = /(?:Workspace Directories:\**\s+- |working in the directory: |^Workspace: )(.+)/m;

const hashOf = (folder: string) => newHash("sha256").update(folder).digest("hex");

/** From the files that Gemini CLI keeps beside its chats. */
export function registeredProject(path: string, hash: string | undefined): string | undefined {
  const chats = lineage(path).find((folder) => basename(folder) === "chats");
  if (!chats) return undefined;
  const own = dirname(chats);
  const root = readAside(join(own, ".project_root"));
  if (root) return root;
  const names = projectNames.safeParse(parseEmbedded(readAside(join(own, "..", "..", "projects.json")))).data;
  return Object.entries(names?.projects ?? {}).find(
    ([folder, name]) => name === basename(own) || hashOf(folder) === hash,
  )?.[0];
}

export const projectInContext = (context: string) => WORKSPACE.exec(context)?.[1]?.trim();

/** An old chat has only the hash of its folder, which a path that the agent touched can be checked against. */
export const projectAbove = (touched: string, hash: string | undefined) =>
  lineage(touched).find((folder) => hashOf(folder) === hash);
