import { ownWords } from "../own-words.ts";
import { EXTENSIONS } from "./paths.ts";
import { folded, leadUp, phrases, sentenceAt, sentenceWith } from "./patterns.ts";

export interface Reference {
  path: string;
  /** The sentence that points to it. */
  sentence: string;
  /** It was to be read before anything else. */
  first: boolean;
}

const MOST_REFERENCES = 6;

const PATH = new RegExp(`(?<![\\w.\\\\@~*-])@?[\\w./\\\\~-]{1,160}\\.(?:${EXTENSIONS})(?![\\w/(-]|\\.\\w|\\?\\w)`, "g");
const PRODUCT =
  /^(?:(?:node|next|nuxt|vue|react|three|d3|chart|express|nest|angular|ember|alpine|p5|pdf|video)\.js|(?:llama|whisper)\.cpp|.\.[chm])$/i;

const POINTS = phrases(
  `look, see$$, read, check, review, open$$, study, analy, inspect, refer, follow, us(?:e|ing)$$, match, mirror, compar, explain, summar
  fix, updat, edit, chang, modif, refactor, implement, port$$, in$$, from$$, per$$, like$$, according, based, against, has$$, contains, describes
  schau, sieh, lies, prüf, regarde, lis$$, voir, dans$$, mira, lee$$, revis, en$$, veja, leia, olh[ae], n[oa]$$, guarda, leggi, nel$$
  zobacz, przeczytaj, sprawdź, w$$, z$$, (?:по)?смотри, прочит, прочт, изучи, провер, в$$, из$$, подивись, oku, bak, incele, xem, đọc`,
  "看, 读, 讀, 参[考照], 根据, 按照, 中, 里, 見, 読, 確認, 참고, 읽, 확인, 보고",
);
const RUNS_IT = /(?:^|\s)(?:node|tsx|ts-node|bun|deno|python3?|ruby|bash|zsh|sh|source|add|chmod \S+) $/;

const NOT_TO_READ = phrases(
  `creat, writ, sav(?:e|ing), generat, new$$, add (?:a|an)$$, make (?:a|an)$$, call(?:ed)?$$, named, output, renam, delet, remov, mov(?:e|ing)$$
  ignor, don't, do not, never, without, except, leave, commit, run$$, execut, e\\.g, erstell, lösch, cré~, supprim, crea$$, crie$$, elimin
  utwórz, stwórz, usuń, созда, удал, запиш, сохран, запуст, створ, oluştur, tạo`,
  "创建, 新建, 生成, 删除, 写入, 保存, 输出, 运行, 不要, 作成, 削除, 出力, 実行, 생성, 삭제, 만들, 실행",
);
const FIRST = phrases("first$$, before$$, zuerst, d'abord, primero, primeiro, najpierw, сначала", "先, まず, 먼저");
const NEGATED = phrases(
  "(?:don'?t|not|never|without|stop|no|why|(?<!(?:can|could|would|will) )you|nicht|pas|não|nie|не|зачем)$$[^,;:]{0,30}$(?<!(?:can|may|should) )",
  "(?:不要|别).{0,6}$",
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

/** A wish may be put as a question. */
export const allows = (words: string, leave: Leave) =>
  sentenceWith(words.replace(/[?？]/g, ".\n"), LEAVE[leave], NEGATED) !== undefined;

/** The files that the operator points to. One that is to be written, run, removed or left alone need not be read. */
export function referencesIn(words: string): Reference[] {
  const references = new Map<string, Reference>();
  for (const { 0: mention, index } of words.matchAll(PATH)) {
    const path = mention.replace(/^@/, "");
    const sentence = sentenceAt(words, index + mention.length - 1);
    const plain = folded(sentence.replace(PATH, "\0"));
    // Chinese, Japanese and Korean may put the verb after the name.
    const clause = /[぀-힯]/.test(plain)
      ? plain
      : (folded(leadUp(words, index))
          .split(/[,;] | and | then /)
          .at(-1) ?? "");
    const pointed = path !== mention || POINTS.test(plain);
    if (!pointed || PRODUCT.test(path) || NOT_TO_READ.test(clause.slice(-60)) || RUNS_IT.test(clause)) continue;
    // A longer list is a paste, such as the output of `git status`.
    if (references.set(path, { path, sentence, first: FIRST.test(plain) }).size > MOST_REFERENCES) return [];
  }
  return [...references.values()];
}

export const namesFile = (text: string) => ownWords(text).search(PATH) !== -1;

const BY_MEANS_OF = phrases(
  `us(?:e|ing), with, via, through, (?:migrate|port|switch|upgrade|convert|move)[^.\\n]{0,40} to
  mit, nutze, verwende, avec, utilise, co[nm], usa(?:ndo)?, użyj, использу~, через`,
  "用",
);
const MEANS = new RegExp(
  `(?:${BY_MEANS_OF.source})(?: |(?<=用))(?:(?:the|an?|our|my|existing) ){0,2}\`?([a-z][\\w.+-]{2,30})`,
  "g",
);
const NO_MEANS = /^(?:th(?:e|is|at|ese|em|ose)|you|your|and|all|any|some|it\.?)$/;

/** The libraries, tools or techniques that the operator asked for by name. */
export const meansIn = (words: string) =>
  [...folded(words).matchAll(MEANS)]
    .map(([, word = ""]) => word.replace(/\.$/, ""))
    .filter((word) => !NO_MEANS.test(word));

const REPAIR = phrases(
  "(?:fix|make|get)$$[^.\\n]{0,40}(?:tests?|specs?|suite|ci)$$, failing, tests? (?:is |are )?(?:fail|red|broken)",
);

/** The request is to get failing tests to pass, and so not to change what they expect. */
export const asksForGreen = (words: string) => REPAIR.test(folded(words));
