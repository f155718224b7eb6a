const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    rule("no-cycles", {}, { circular: true }),
    rule("no-unresolved-imports", {}, { couldNotResolve: true }),
    rule("ports-import-only-ports", { path: "^src/ports/" }, { pathNot: "^src/ports/|^node_modules/zod/" }),
    rule(
      "domain-imports-only-ports",
      { path: "^src/domain/" },
      { pathNot: "^src/(domain|ports)/|^node_modules/(zod|luxon|@types/luxon)/" },
    ),
    rule("adapters-import-only-ports", { path: "^src/adapters/" }, { path: "^src/(domain|app)/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
