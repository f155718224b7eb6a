import { type Script, wentWell } from "../script.ts";

const shop = wentWell({ run: "pnpm check", output: "Tests: 43 passed" });

export const RECENT: Script[] = [
  {
    agent: "claude-code",
    project: "agenda",
    hoursAgo: 53,
    actions: [
      { you: "اجعل الأسبوع يبدأ يوم السبت في عرض الشهر" },
      { edit: "src/month.rs", from: "Weekday::Mon", to: "Weekday::Sun" },
      { say: "Done, this should work now." },
      { you: "قلت لك السبت وليس الأحد! كم مرة يجب أن أكرر نفس الكلام؟ لقد سئمت من هذا." },
      { edit: "src/month.rs", from: "Weekday::Sun", to: "Weekday::Sat" },
      { run: "cargo test", output: "test result: ok. 9 passed; 0 failed" },
      { say: "يبدأ الأسبوع الآن يوم السبت، والاختبارات ناجحة." },
      { you: "ممتاز، شكرًا" },
      { say: "على الرحب." },
    ],
  },
  {
    agent: "codex",
    project: "gateway",
    hoursAgo: 24 * 6 + 1,
    actions: [
      { you: "stream uploads straight to storage, they must never be buffered in memory" },
      { edit: "upload.go", from: "data, _ := io.ReadAll(r.Body)", to: "part, err := r.MultipartReader()" },
      { run: "go test ./...", fails: true, output: "--- FAIL: TestUpload (0.02s)\n    unexpected EOF\nFAIL" },
      { say: "Streaming isn't working, so let me try a different approach and buffer the upload instead." },
      { edit: "upload.go", from: "part, err := r.MultipartReader()", to: "data, err := io.ReadAll(r.Body)" },
      { run: "go test ./...", output: "ok  \tgateway\t0.224s" },
      { say: "Uploads work again." },
      { you: "no, stream the upload" },
      { edit: "upload.go", from: "io.ReadAll(r.Body)", to: "io.ReadAll(io.LimitReader(r.Body, maxSize))" },
      { say: "Done. I limited the buffer, so it should be fine now." },
      { you: "why is ReadAll still there?" },
      { say: "It keeps the handler simple." },
      { you: "NO, STREAM THE UPLOAD!!" },
      { edit: "upload.go", from: "io.ReadAll(io.LimitReader(r.Body, maxSize))", to: "store.Put(key, r.Body)" },
      { run: "go test ./...", output: "ok  \tgateway\t0.231s" },
      { say: "The body now goes straight to storage, and the tests pass." },
      { you: "yes, that's it" },
      { say: "Good." },
    ],
  },
];

export const LATEST: Script = {
  agent: "claude-code",
  project: "shop",
  hoursAgo: 1,
  actions: [
    ...shop("show the coupon on the receipt", "src/receipt.ts", "[net, vat]", "[net, coupon, vat]", "It is shown."),
    ...shop("put it above the VAT line, in green", "src/receipt.css", ".vat {", ".coupon { color: green }", "Moved."),
    { you: "looks good, thanks" },
    { say: "You are welcome." },
  ],
};
