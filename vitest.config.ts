import { defineConfig } from "vitest/config";

const project = (name: string, include: string[]) => ({
  test: { name, include, testTimeout: 120_000, hookTimeout: 120_000, setupFiles: ["test/support/setup.ts"] },
});

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("own", ["test/{unit,contract,e2e}/**/*.test.ts"]),
      project("shared", ["test/shared/**/*.test.ts"]),
      project("release", ["test/release/**/*.test.ts"]),
    ],
  },
});
