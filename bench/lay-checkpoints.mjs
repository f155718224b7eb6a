// node bench/lay-checkpoints.mjs GIT_DIR FOLDER: writes out the sessions that Entire keeps with one ref for each checkpoint.
// Where the clone lacks a session's full transcript, Entire's compact one is put into Claude Code's format.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { grouped } from "./reader/histories.mjs";

const [gitDir, folder] = process.argv.slice(2);
const git = (args, input) =>
  execFileSync("git", [`--git-dir=${gitDir}`, ...args], { input, maxBuffer: 2 ** 30, encoding: "utf8" });
const lines = (text) => text.split("\n").filter(Boolean);
const contentOf = (blob) => git(["cat-file", "blob", blob]);

function checkpointsIn(commit) {
  const rows = lines(git(["ls-tree", "-r", commit])).map((row) => row.split(/\s+/));
  const blobs = new Map(rows.map(([, , blob, path]) => [path, blob]));
  return [...blobs.keys()]
    .filter((path) => /(^|\/)full\.jsonl$/.test(path))
    .map((path) =>
      ["full.jsonl", "transcript.jsonl", "metadata.json"].map((name) => blobs.get(path.replace("full.jsonl", name))),
    )
    .map(([full, compact, metadata]) => ({ full, compact, metadata }));
}

function rebuilt(sessionId, cwd, compact) {
  const records = lines(compact).flatMap((line) => {
    const { type, ts: timestamp, id, content = [] } = JSON.parse(line);
    const parts = typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
    const said = (role, message, more) => ({ type: role, timestamp, message: { role, ...message }, ...more });
    const text = parts.flatMap((part) => part.text || []).join("\n");
    // The compact form no longer marks a skill's text as not typed.
    if (type === "user")
      return said(type, { content: text }, text.startsWith("Base directory for this skill") && { isMeta: true });
    if (type !== "assistant") return [];
    const results = parts
      .filter(({ result }) => result)
      .map(({ id, result }) => ({
        type: "tool_result",
        tool_use_id: id,
        content: result.output ?? "",
        is_error: result.status === "error",
      }));
    return [said(type, { id, content: parts }), ...results.map((result) => said("user", { content: [result] }))];
  });
  const uuid = (place) => (place < 0 ? null : `${sessionId}-${place}`);
  return records
    .map(
      (record, place) =>
        `${JSON.stringify({ parentUuid: uuid(place - 1), isSidechain: false, cwd, uuid: uuid(place), sessionId, ...record })}\n`,
    )
    .join("");
}

const commits = lines(git(["for-each-ref", "--format=%(objectname)", "refs/entire", "refs/heads/entire"]));
const checkpoints = commits.flatMap(checkpointsIn);
const listed = lines(git(["cat-file", "--batch-check"], checkpoints.flatMap(Object.values).filter(Boolean).join("\n")));
const sizes = new Map(listed.map((row) => row.split(" ")).map(([blob, , size]) => [blob, Number(size)]));
/** Each checkpoint holds its session so far. */
const largest = (blobs) => blobs.filter((blob) => sizes.get(blob)).sort((a, b) => sizes.get(b) - sizes.get(a))[0];

const named = checkpoints
  .filter(({ metadata }) => sizes.get(metadata))
  .map((checkpoint) => ({ ...checkpoint, id: JSON.parse(contentOf(checkpoint.metadata)).session_id }));
const sessions = grouped(
  named.filter(({ id }) => id),
  ({ id }) => id,
).map((own) => ({
  id: own[0].id,
  full: largest(own.map(({ full }) => full)),
  compact: largest(own.filter(({ full }) => !sizes.get(full)).map(({ compact }) => compact)),
}));
const folders = sessions.flatMap(({ full }) => (full && /"cwd":"([^"]+)"/.exec(contentOf(full))?.[1]) || []);
const [[usualFolder] = []] = grouped(folders, (cwd) => cwd).sort((a, b) => b.length - a.length);

mkdirSync(folder, { recursive: true });
for (const { id, full, compact } of sessions.filter(({ full, compact }) => full || compact)) {
  const transcript = compact ? rebuilt(id, usualFolder, contentOf(compact)) : contentOf(full);
  writeFileSync(join(folder, `${id.replace(/[^\w.-]/g, "_")}.jsonl`), transcript);
}
