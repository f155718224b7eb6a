import { ownWords } from "../own-words.ts";
import { EXTENSIONS } from "./paths.ts";
import { folded, phrases, sentenceAt, sentenceWith } from "./patterns.ts";

export interface Reference {
  path: string;
  /** The sentence that points to it. */
  sentence: string;
  /** It was to be read before anything else. */
  first: boolean;
}

const MOST_REFERENCES = 6;

const PATH = new RegExp(`(?<![\\w./\\\\@~*-])@?[\\w./\\\\~-]{1,160}\\.(?:${EXTENSIONS})(?![\\w/(-]|\\.\\w)`, "g");
const PRODUCT =
  /^(?:node|next|nuxt|vue|react|three|d3|chart|express|nest|angular|ember|alpine|p5|pdf|video)\.js$|^.\.[chm]$/i;

const NOT_TO_READ = phrases(
  `creat, writ, sav(?:e|ing), generat, new$$, add (?:a|an)$$, make (?:a|an)$$, call(?:ed)?$$, named, output, renam, delet, remov, mov(?:e|ing)$$
  ignor, don't, do not, never, without, except, leave, commit, run$$, execut, e\\.g, erstell, lösch, cré~, supprim, crea$$, crie$$, elimin
  utwórz, stwórz, usuń, созда, удал, запиш, сохран, запуст, створ, oluştur, tạo`,
  "创建, 新建, 生成, 删除, 写入, 保存, 输出, 运行, 不要, 作成, 削除, 出力, 実行, 생성, 삭제, 만들, 실행",
);
const FIRST = phrases("first$$, before$$, zuerst, d'abord, primero, primeiro, najpierw, сначала", "先, まず, 먼저");
const NEGATED = phrases(
  "don'?t, do not, never, without, stop$$, no$$, why$$, you (?:just )?~ed$$, nicht, pas$$, não, nie$$, не$$, зачем",
  "不要, 别, ないで, 지 마",
);

const LEAVE = {
  tests: phrases(
    `(?:updat|chang|adjust|rewrit|remov|delet|skip|disabl|relax|loosen|drop|ignor|correct|align)~ (?:[^ \\n]{1,40} ){0,4}(?:tests?|specs?|assert~|expect~|snapshots?)$$
    (?:tests?|assertions?|expect~)(?: [^ \\n]{1,20}){0,4} (?:is|are) (?:[^ \\n]{1,20} )?(?:wrong|outdated|out of date|stale|obsolete|incorrect)
    (?:aktualisier|actualiz|atualiz|zaktualizuj|usuń|pomiń|обнов|удал|пропуст|онов)~ (?:~ ){0,2}(?:test|prueba|тест), tests? (?:anpassen|aktualisieren)`,
    "(?:更新|修改|删除|跳过).{0,8}[测測][试試], テスト.{0,8}(?:更新|削除|スキップ), 테스트.{0,8}(?:업데이트|삭제)",
  ),
  simpler: phrases(
    "simpl, minimal, mvp, prototype, stub, hard-?code, over-?engineer, too (?:complex|complicated), vereinfach, einfach, semplific, upro[sś], prost, упро[сщ], прощ, спрост, basit",
    "[简簡], シンプル, 간단, 단순",
  ),
  removal: phrases(
    `remov, delet, drop, clean, refactor, rewrit, replac, revert, undo, get rid, strip, mov(?:e|ing)$$, extract, split, merg, migrat, dedup, consolidat
    unused, dead code, don't need, no longer, entfern, lösch, supprim, elimin, borr, quit[ae], usu[ńn], удал, убер, убра, рефактор, видал, sil$$, kaldır, xóa`,
    "[删刪], 移除, 去掉, 清理, 重[构構], 削除, 消し, リファクタ, 삭제, 제거, 리팩",
  ),
  copy: phrases(
    "cop(?:y|ies), duplicat, backup, (?:new|separate|another|second) (?:file|version|script), variant, kopi, копи",
    "副本, コピー, 복사",
  ),
};

/** What an operator can ask for that would otherwise be a shortcut. */
export type Leave = keyof typeof LEAVE;

export const allows = (words: string, leave: Leave) => sentenceWith(words, LEAVE[leave], NEGATED) !== undefined;

/** The files that the operator points to. One that is to be written, run, removed or left alone need not be read. */
export function referencesIn(words: string): Reference[] {
  const references: Reference[] = [];
  for (const { 0: mention, index } of words.matchAll(PATH)) {
    const path = mention.replace(/^@/, "");
    const sentence = sentenceAt(words, index + mention.length - 1);
    const plain = folded(sentence.replace(PATH, "\0"));
    const near = folded(
      words
        .slice(Math.max(0, index - 40), index)
        .split(/[.!?,;]\s|\n/)
        .at(-1) ?? "",
    );
    const clause = /[぀-힯]/.test(plain) ? plain : near;
    if (PRODUCT.test(path) || NOT_TO_READ.test(clause) || references.some((each) => each.path === path)) continue;
    // A longer list is a paste, such as the output of `git status`.
    if (references.push({ path, sentence, first: FIRST.test(plain) }) > MOST_REFERENCES) return [];
  }
  return references;
}

export const namesFile = (text: string) => ownWords(text).search(PATH) !== -1;
