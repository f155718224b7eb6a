/** Many calls of a hook read no transcript, and loading the module would take a tenth of their time. */
export const newHash = (algorithm: "sha1" | "sha256") => process.getBuiltinModule("node:crypto").createHash(algorithm);
