import type { Reviewed } from "../../../../domain/lessons/review/review.ts";
import type { Period } from "../../../../domain/lessons/review/verdict.ts";
import { count, percent } from "../../../cli/output/words.ts";
import { Figures, Section } from "../kit/record.tsx";
import { Badge, Link, Time } from "../kit/text.tsx";
import { Sources } from "./sources.tsx";

const VERDICTS = {
  held: ["good", "Held"],
  "came-back": ["alert", "Came back"],
  "too-little-evidence": ["plain", "Too early to tell"],
} as const;

export function Verdict({ of }: { of: Reviewed }) {
  const [tone, words] = VERDICTS[of.verdict];
  return <Badge tone={tone}>{words}</Badge>;
}

const figure = (label: string, { rate, moments, turns }: Period) => ({
  label,
  value: rate === null ? "–" : percent(rate),
  note: `${moments} in ${count(turns, "turn")}`,
});

const Suggestion = ({ kind, revision }: Reviewed) =>
  kind === "rule" ? (
    <p class="faint">If you agree, reword the rule or retire it.</p>
  ) : (
    <p class="faint">
      If you agree, reopen{" "}
      <Link to="/frustration" params={{ q: revision }}>
        the moments that it answered
      </Link>
      .
    </p>
  );

export const Reviews = ({ reviews }: { reviews: Reviewed[] }) => (
  <Section title="Did it hold?">
    {reviews.map((review) => (
      <div key={review.revision ?? review.file} class="callout">
        <p class="line">
          <span>
            <Verdict of={review} />{" "}
            {review.kind === "answer" ? (
              <>
                the answer in <code>{review.revision}</code>
              </>
            ) : (
              "the adopted rule"
            )}
          </span>
          <Time at={review.at} />
        </p>
        <p>{review.summary}</p>
        <Figures of={[figure("Before", review.before), figure("After", review.after)]} />
        {review.like_moments.length > 0 && <Sources sources={review.like_moments} />}
        {review.suggestion && <Suggestion {...review} />}
      </div>
    ))}
  </Section>
);
