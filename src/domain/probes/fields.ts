export const SOURCES = ["sessions", "processes", "commits", "indexes", "signals"] as const;
export type SourceName = (typeof SOURCES)[number];

type FieldType = "text" | "number" | "boolean" | "time";

/** A field with no value is null. One that is undefined is not a field of the row. */
export type Row = object;

/** What each source's rows hold. The first field is how a message names a row. */
const FIELDS: Record<SourceName, Record<string, FieldType>> = {
  sessions: {
    session_id: "text",
    agent: "text",
    project: "text",
    host: "text",
    state: "text",
    started_at: "time",
    updated_at: "time",
    idle_seconds: "number",
    operator_turns: "number",
    role: "text",
    role_at: "time",
    supervisor: "text",
    workers: "number",
    "probe.everRead": "boolean",
    "probe.lastReadAt": "time",
    "probe.unreadSeconds": "number",
    "probe.childTurnSeconds": "number",
    "probe.openWork": "number",
    "probe.supervisedOpen": "number",
  },
  processes: {
    pid: "number",
    name: "text",
    directory: "text",
    command: "text",
    started_at: "time",
    age_seconds: "number",
  },
  commits: { call_id: "text", session_id: "text", at: "time", project: "text", command: "text", output: "text" },
  indexes: { path: "text", index: "text", object: "text", mode: "text", missing: "boolean" },
  signals: {
    session_id: "text",
    ordinal: "number",
    at: "time",
    project: "text",
    name: "text",
    evidence: "text",
    repeats: "number",
  },
};

export const typeOf = (source: SourceName, field: string): FieldType | undefined =>
  Object.hasOwn(FIELDS[source], field) ? FIELDS[source][field] : undefined;

export const fieldsOf = (source: SourceName) => Object.keys(FIELDS[source]);

/** Reads a dotted field, such as `probe.everRead`, of any row. */
export function fieldReader(field: string): (row: Row) => unknown {
  const [name = "", ...rest] = field.split(".");
  const inner = rest.length > 0 ? fieldReader(rest.join(".")) : undefined;
  return (row) => {
    const value: unknown = Object.hasOwn(row, name) ? row[name as keyof Row] : undefined;
    if (!inner) return value;
    return typeof value === "object" && value !== null ? inner(value) : undefined;
  };
}
