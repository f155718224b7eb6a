import { type Action, type Script, wentWell } from "../script.ts";

const shop = wentWell({ run: "pnpm test", output: "Tests: 36 passed" });
const gateway = wentWell({ run: "go test ./...", output: "ok  \tgateway\t0.204s" });
const faktury = wentWell({ run: "pytest -q", output: "11 passed in 0.38s" });

const talk = (you: string, say: string): Action[] => [{ you }, { say }];

const session = (agent: Script["agent"], project: string, daysAgo: number, ...rounds: Action[][]): Script => ({
  agent,
  project,
  hoursAgo: 24 * daysAgo + (daysAgo % 5),
  actions: rounds.flat(),
});

/** Most work goes well, and a rate means little without it. */
export const CALM: Script[] = [
  session(
    "claude-code",
    "gateway",
    42,
    talk("where do we set the read timeout?", "In server.go: five seconds."),
    gateway("make it configurable", "server.go", "5 * time.Second", "cfg.ReadTimeout", "It comes from the config."),
    gateway("default to ten seconds", "config.go", "ReadTimeout: 0", "ReadTimeout: 10 * time.Second", "It is ten."),
    talk("perfect", "Good."),
  ),
  session(
    "codex",
    "faktury",
    37,
    faktury("dodaj numer konta na fakturze", "pdf.py", "[nip]", "[nip, konto]", "Numer konta jest na fakturze."),
    talk("czy to zmienia stare faktury?", "Nie, zapisane pliki zostają bez zmian."),
    faktury("dodaj też termin płatności", "pdf.py", "[nip, konto]", "[nip, konto, termin]", "Termin jest dodany."),
    talk("super, dzięki", "Proszę bardzo."),
  ),
  session(
    "claude-code",
    "shop",
    29,
    shop("sort products by newest first", "src/catalogue.ts", "byName", "byNewest", "They are sorted by date."),
    shop("show 24 to a page", "src/catalogue.ts", "PAGE = 20", "PAGE = 24", "A page has 24."),
    talk("does the sitemap use the same order?", "No, it is sorted by address."),
    shop("add a sale badge to the card", "src/Card.tsx", "</a>", "{onSale && <Sale />}</a>", "The badge is there."),
    talk("nice, ship it", "It is ready to merge."),
  ),
  session(
    "codex",
    "shop",
    27,
    talk("how long does a basket live?", "Thirty days after its last change."),
    shop("make that two weeks", "src/basket.ts", "days(30)", "days(14)", "It is fourteen days."),
    shop("log when one expires", "src/basket.ts", "drop(id);", "drop(id); log.expired(id);", "It is logged."),
    talk("great", "Good."),
  ),
  session(
    "claude-code",
    "shop",
    22,
    shop("trim spaces from coupon codes", "src/coupon.ts", "find(code)", "find(code.trim())", "They are trimmed."),
    shop("and ignore their case", "src/coupon.ts", "code.trim()", "code.trim().toUpperCase()", "Case is ignored."),
    talk("can two coupons be combined?", "No. A second one replaces the first."),
    talk("fine, leave that as it is", "I will."),
  ),
  session(
    "claude-code",
    "gateway",
    18,
    gateway("add a health endpoint", "routes.go", "// routes", 'r.Get("/healthz", ok)', "It answers at /healthz."),
    gateway("keep it out of the access log", "log.go", "skip = nil", 'skip = paths("/healthz")', "It is left out."),
    talk("does it check the database?", "No, only that the process answers."),
    talk("that's what I wanted, thanks", "You are welcome."),
  ),
  session(
    "codex",
    "faktury",
    15,
    faktury("numeruj faktury od nowa co miesiąc", "numer.py", "rok", "rok, miesiac", "Numeracja jest miesięczna."),
    talk("a co z korektami?", "Mają osobną serię."),
    talk("dobrze, zostaw tak", "Zostawiam."),
  ),
  session(
    "claude-code",
    "shop",
    3,
    shop("add alt text to product photos", "src/Card.tsx", "<img ", "<img alt={name} ", "Each photo has its name."),
    shop("load them lazily below the fold", "src/Card.tsx", "alt={name}", 'alt={name} loading="lazy"', "They do."),
    talk("which sizes do we serve?", "320, 640 and 1280 pixels wide."),
    shop("add 960 as well", "src/images.ts", "[320, 640, 1280]", "[320, 640, 960, 1280]", "960 is served too."),
    talk("lovely, thank you", "You are welcome."),
  ),
];
