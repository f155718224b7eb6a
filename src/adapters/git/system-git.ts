import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { simpleGit } from "simple-git";
import type { Instant } from "../../ports/clock.ts";
import type { Git, IndexEntry } from "../../ports/git.ts";
import { causeOf } from "../../ports/refusal.ts";
import { StagedFiles } from "./staged-files.ts";

/** All else is withheld: in a git hook, GIT_DIR and its like would point every command at the hook's repository. */
const INHERITED = /^(PATH|PATHEXT|HOME|USERPROFILE|XDG_CONFIG_HOME|SYSTEMROOT)$/i;
const TIMEOUT_MS = 300_000;

export class SystemGit implements Git {
  constructor(private readonly env: NodeJS.ProcessEnv) {}

  async entries(index: string, repo?: string): Promise<Iterable<IndexEntry>> {
    const file = statSync(index).isDirectory() ? undefined : index;
    const tree = file ? await this.workTreeOf(file, repo) : index;
    const staged = new StagedFiles(await this.run(tree, ["ls-files", "--stage", "-z"], { file }), tree);
    const input = staged.objects();
    if (input.length === 0) return [];
    const missing = missingIn(await this.run(tree, ["cat-file", "--batch-check", "--buffer"], { input }));
    return { [Symbol.iterator]: () => staged.entries(index, missing) };
  }

  async commitTime(repo: string, revision: string): Promise<Instant> {
    const commit = await this.run(repo, ["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`]);
    const seconds = await this.run(repo, ["log", "-1", "--no-show-signature", "--format=%ct", commit.trim()]);
    return new Date(Number.parseInt(seconds, 10) * 1000).toISOString();
  }

  /** Git knows no work tree from inside a git directory, so the two usual layouts are read here. */
  private async workTreeOf(file: string, repo?: string): Promise<string> {
    const folder = dirname(file);
    if (basename(folder) === ".git") return dirname(folder);
    const link = join(folder, "gitdir");
    if (existsSync(link)) return dirname(resolve(folder, readFileSync(link, "utf8").trim()));

    const top = async (from: string) => (await this.run(from, ["rev-parse", "--show-toplevel"])).replace(/\n$/, "");
    return top(folder).catch((error: unknown) => (repo ? top(repo) : Promise.reject(error)));
  }

  private async run(baseDir: string, args: string[], { file, input }: { file?: string; input?: Buffer } = {}) {
    const inherited = Object.entries(this.env).filter(([name]) => INHERITED.test(name));
    // A partial clone would otherwise go to the network for each object that it lacks.
    const own = { GIT_NO_LAZY_FETCH: "1", ...(file && { GIT_INDEX_FILE: file }) };
    try {
      return await simpleGit({
        baseDir,
        input: () => input,
        allowEnvironment: Object.keys(own),
        timeout: { block: TIMEOUT_MS, stdOut: false },
        // By default a command counts as done 50 ms after its exit, whether or not all its output has arrived.
        completion: { onClose: true, onExit: false },
        // By default one that is killed, and so says nothing, counts as a success.
        errors: (error, { exitCode }) => error ?? (exitCode === 0 ? undefined : new Error("it ended early")),
      })
        .env({ ...Object.fromEntries(inherited), ...own })
        .raw(args);
    } catch (error) {
      throw new Error(`git ${args[0]}: ${causeOf(error).trim().split("\n")[0]}`);
    }
  }
}

/** Git answers `<object> missing` for each one that the store lacks. */
function missingIn(answers: string): Set<string> {
  const before = answers.split(" missing\n").slice(0, -1);
  return new Set(before.map((text) => text.slice(text.lastIndexOf("\n") + 1)));
}
