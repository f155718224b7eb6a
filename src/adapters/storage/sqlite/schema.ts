import type { SchemaDialect } from "../sql/migrations.ts";

const INDEXED = "(SELECT up_to FROM searchable)";
const DROP_WORDS = "INSERT INTO turn_search (turn_search, rowid, words) VALUES ('delete', old.id, old.words);";

/** New rows are indexed together as a transaction ends. A trigger would make FTS5 write a segment for each. */
export const INDEX_NEW_WORDS = `
  INSERT INTO turn_search (rowid, words) SELECT id, words FROM exchanges WHERE id > ${INDEXED};
  UPDATE searchable SET up_to = (SELECT max(id) FROM exchanges) WHERE up_to < (SELECT max(id) FROM exchanges)`;

export const SCHEMA: SchemaDialect = {
  // Without AUTOINCREMENT a new row could take a deleted one's id, and pass for indexed.
  serial: "INTEGER PRIMARY KEY AUTOINCREMENT",
  own: [
    "CREATE VIRTUAL TABLE turn_search USING fts5(words, content = exchanges, content_rowid = id, tokenize = ascii)",
    "CREATE TABLE searchable AS SELECT 0 AS up_to",
    `CREATE TRIGGER words_dropped AFTER DELETE ON exchanges WHEN old.id <= ${INDEXED} BEGIN ${DROP_WORDS} END`,
    `CREATE TRIGGER words_changed AFTER UPDATE OF words ON exchanges WHEN old.words <> new.words AND old.id <= ${INDEXED}
     BEGIN ${DROP_WORDS} INSERT INTO turn_search (rowid, words) VALUES (new.id, new.words); END`,
  ],
};
