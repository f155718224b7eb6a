import type { ComponentChildren } from "preact";
import type { Instant } from "../../../../ports/clock.ts";
import type { Refusal } from "../../../../ports/refusal.ts";
import { when } from "../../../cli/output/words.ts";
import { go, type Params, withQuery } from "../state/address.ts";

type Tone = "alert" | "active" | "good" | "plain";

export const Badge = ({ tone, children }: { tone: Tone; children: string }) => (
  <span class={`badge ${tone}`}>{children.charAt(0).toUpperCase() + children.slice(1)}</span>
);

const DAY = new Intl.DateTimeFormat("en", { month: "short", day: "numeric" });
const DATE = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

export const day = (date: Date) => (date.getFullYear() === new Date().getFullYear() ? DAY : DATE).format(date);

export const Time = ({ at }: { at: Instant }) => (
  <time dateTime={at} title={when(at)}>
    {day(new Date(at))}, {when(at).slice(-5)}
  </time>
);

interface LinkProps {
  to: string;
  params?: Params;
  current?: boolean;
  children: ComponentChildren;
}

export function Link({ to, params = {}, current, children }: LinkProps) {
  const href = withQuery(to, params);
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
  };
  return (
    <a href={href} onClick={follow} aria-current={current ? "page" : undefined}>
      {children}
    </a>
  );
}

export const Problem = ({ error }: { error?: Pick<Refusal, "message"> }) =>
  error ? (
    <p class="problem" role="alert">
      {error.message.split("`").map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}
    </p>
  ) : null;
