import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MemoryGit } from "../../src/adapters/git/memory-git.ts";
import { SystemGit } from "../../src/adapters/git/system-git.ts";
import { repository } from "../support/git.ts";
import { scratch } from "../support/scratch.ts";

const AT = "2026-02-03T04:05:06.000Z";
const system = (env = {}) => new SystemGit({ PATH: process.env.PATH, HOME: scratch(), ...env });
const paths = async (index, repo) => [...(await system().entries(index, repo))].map(({ path }) => path);

/** Each gives a repository with the commit `v1` and the entries `kept` and `lost`. */
const ADAPTERS = {
  system() {
    const repo = repository();
    repo.git("tag", "-a", "-m", "One", "v1", repo.commit(AT));
    const objects = [repo.stage("kept"), repo.stage("lost")];
    repo.lose(objects[1]);
    return { port: system(), repo: repo.path, objects };
  },
  memory() {
    const port = new MemoryGit();
    port.commit("/shop", "v1", AT);
    port.indexes.set(
      "/shop",
      ["kept", "lost"].map((path) => ({ path, object: path, mode: "100644", missing: path === "lost" })),
    );
    return { port, repo: "/shop", objects: ["kept", "lost"] };
  },
};

describe.each(Object.entries(ADAPTERS))("%s git", (_, make) => {
  it("tells which entries' objects are missing", async () => {
    const { port, repo, objects } = make();
    const entries = await port.entries(repo);
    expect([...entries]).toHaveLength(2);
    expect([...entries]).toEqual([
      { index: repo, path: "kept", object: objects[0], mode: "100644", missing: false },
      { index: repo, path: "lost", object: objects[1], mode: "100644", missing: true },
    ]);
  });

  it("rejects a folder that is no repository", async () => {
    await expect(make().port.entries(scratch())).rejects.toThrow("not a git repository");
  });

  it("dates a commit, and rejects what is none", async () => {
    const { port, repo, objects } = make();
    expect(await port.commitTime(repo, "v1")).toBe(AT);
    for (const revision of ["v2", "--all", objects[0]]) await expect(port.commitTime(repo, revision)).rejects.toThrow();
  });
});

describe("a real index", () => {
  it("gives odd file names as they are", async () => {
    const repo = repository();
    const names = ["-dash", "a b", "new\nline", 'quo"te', "tab\there", "x missing", "日本/語.txt"];
    for (const name of names) repo.stage(name);
    expect([...(await system().entries(repo.path))]).toMatchObject(names.map((path) => ({ path, missing: false })));
  });

  it("may be empty", async () => {
    expect(await paths(repository().path)).toEqual([]);
  });

  it("leaves out a submodule, checked out or not, and a path that has become a directory", async () => {
    const [repo, library] = [repository(), repository()];
    const commit = library.commit();
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.path, "vendor/library");
    repo.git("update-index", "--add", "--cacheinfo", `160000,${commit},absent`);
    repo.lose(repo.stage("src/was-a-file"));
    rmSync(join(repo.path, "src/was-a-file"));
    mkdirSync(join(repo.path, "src/was-a-file"));

    expect(await paths(repo.path)).toEqual([".gitmodules"]);
    expect(await paths(join(repo.path, ".git/index"))).toEqual([".gitmodules"]);
    expect(await paths(join(repo.path, ".git/modules/vendor/library/index"))).toEqual([]);
  });

  it("tells a path that has become a directory from the folders beside it, checked out or not", async () => {
    const repo = repository();
    const kept = ["app/a", "app/gone/b", "app/lib/c", "app/z", "żółć/d"];
    for (const name of [...kept, "app/was-a-file", "top"]) repo.stage(name);
    for (const name of ["app/was-a-file", "top", "app/gone"]) rmSync(join(repo.path, name), { recursive: true });
    for (const name of ["app/was-a-file", "top"]) mkdirSync(join(repo.path, name));
    expect(await paths(repo.path)).toEqual(kept);
  });

  it.each(["sha1", "sha256"])("finds each lost object among thousands in one folder, hashed with %s", async (hash) => {
    const repo = repository(undefined, hash);
    const names = Array.from({ length: 2100 }, (_, index) => `日本😀/${1000 + index}`);
    const kept = repo.stage(names[0]);
    for (const name of names) writeFileSync(join(repo.path, name), readFileSync(join(repo.path, names[0])));
    repo.git("add", ".");
    const lost = ["a", names[1500], "😀"];
    for (const name of lost) repo.lose(repo.stage(name));

    const entries = [...(await system().entries(repo.path))];
    expect(entries.filter(({ missing }) => missing).map(({ path }) => path)).toEqual(lost);
    expect(entries.filter(({ object }) => object === kept)).toHaveLength(names.length - 1);
  });

  it("is a linked work tree's own, by its folder or by its file", async () => {
    const repo = repository();
    repo.stage("shared");
    repo.commit();
    const linked = join(scratch(), "linked");
    repo.git("worktree", "add", linked);
    writeFileSync(join(linked, "own"), "own");
    repo.git("-C", linked, "add", "own");

    expect(await paths(repo.path)).toEqual(["shared"]);
    expect(await paths(linked)).toEqual(["own", "shared"]);
    expect(await paths(join(repo.path, ".git/worktrees/linked/index"))).toEqual(["own", "shared"]);
  });

  it("may lie outside its repository, if that is named", async () => {
    const [repo, copy] = [repository(), join(scratch(), "copy")];
    repo.stage("early");
    copyFileSync(join(repo.path, ".git/index"), copy);
    repo.stage("late");
    expect(await paths(copy, repo.path)).toEqual(["early"]);
    await expect(paths(copy)).rejects.toThrow("not a git repository");
  });

  it("is never taken for empty when it is absent or damaged", async () => {
    const repo = repository();
    await expect(paths(join(repo.path, ".git/index"))).rejects.toThrow("ENOENT");
    writeFileSync(join(repo.path, ".git/index"), "damaged");
    await expect(paths(repo.path)).rejects.toThrow("git ls-files");
  });

  it("is never taken for sound when git is killed while it answers", async () => {
    const [repo, bin] = [repository(), scratch()];
    repo.stage("kept");
    const dying = `#!/bin/sh\n[ $1 = cat-file ] && kill -9 $$\nPATH='${process.env.PATH}' exec git "$@"\n`;
    writeFileSync(join(bin, "git"), dying, { mode: 0o755 });
    await expect(system({ PATH: bin }).entries(repo.path)).rejects.toThrow("git cat-file");
  });

  it("is read whatever git variables a hook has set", async () => {
    const [repo, other] = [repository(), repository()];
    repo.stage("ours");
    const hooked = system({
      GIT_DIR: join(other.path, ".git"),
      GIT_INDEX_FILE: "index",
      GIT_EDITOR: ":",
      PAGER: "less",
    });
    expect([...(await hooked.entries(repo.path))]).toMatchObject([{ path: "ours", missing: false }]);
  });
});
