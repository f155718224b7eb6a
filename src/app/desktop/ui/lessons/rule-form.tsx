import { useState } from "preact/hooks";
import type { Card } from "../../../../domain/fixes/board.ts";
import type { Lesson } from "../../../../domain/lessons/lesson.ts";
import { projectName } from "../../../../domain/sessions/paths.ts";
import { count } from "../../../cli/output/words.ts";
import { Field, Tick } from "../kit/fields.tsx";
import { Fold } from "../kit/fold.tsx";
import { Form, type Values } from "../kit/form.tsx";
import { Evidence } from "../kit/record.tsx";
import { FileName, Problem } from "../kit/text.tsx";
import { api, get, withId } from "../state/api.ts";
import { type OpenForm, useDraft, useTyped } from "../state/drafts.ts";
import { useResource } from "../state/resource.ts";
import { useTrial } from "../state/trial.ts";

interface Props {
  form: OpenForm;
  card: Card;
  lesson: Lesson;
  initial: string;
}

/** It opens on the files that the rule was adopted into. The server writes only the diffs that are on the screen. */
export function RuleForm({ form, card: { id, rules }, lesson, initial }: Props) {
  const offered = useResource(get(api.lessons[":id"].files, withId(id)));
  const { best = [], files = [] } = offered.data ?? {};
  const usual = rules.length > 0 ? rules.map(({ file }) => file) : best;
  const [into, setInto] = useDraft(`${form.key}into`, usual);
  const { text = initial } = useTyped(form);
  const [refusals, setRefusals] = useState(0);

  const json = { id, text, into };
  const preview = useTrial(
    JSON.stringify([json, refusals]),
    into.length > 0 ? (options) => api.lessons.rule.preview.$post({ json }, options) : undefined,
  );
  const edits = preview.data?.edits ?? [];
  const save = ({ answer }: Values) => ({
    send: () =>
      api.lessons.rule
        .$post({
          json: { ...json, shown: Object.fromEntries(edits.map(({ file, diff }) => [file, diff])), answer: !!answer },
        })
        .catch((error) => {
          setRefusals(refusals + 1);
          throw error;
        }),
    told: edits.some(({ changed }) => changed)
      ? `The rule is in ${into.map(projectName).join(" and ")}.`
      : "Nothing had to be written.",
  });

  const choice = (file: string) => {
    const isChosen = into.includes(file);
    const edit = isChosen ? edits.find((each) => each.file === file) : undefined;
    return (
      <div key={file} class={preview.stale ? "file stale" : "file"}>
        <label class="tick">
          <input
            type="checkbox"
            checked={isChosen}
            onChange={() => setInto(isChosen ? into.filter((each) => each !== file) : [...into, file])}
          />
          <FileName path={file} />
        </label>
        {edit?.changed && <Evidence text={edit.diff.slice(edit.diff.indexOf("@@ -")).trimEnd()} />}
        {edit?.changed === false && <p class="faint">It says so already.</p>}
      </div>
    );
  };
  const first = [...new Set([...usual, ...best])];
  const others = files.filter((file) => !first.includes(file));
  const showsOthers = first.length === 0 || others.some((file) => into.includes(file));
  const unanswered = lesson.sources.filter(({ moment }) => moment).length - lesson.answered;
  return (
    <Form form={form} verb="Write the rule" save={save} pending={preview.stale || !(offered.data || offered.error)}>
      <Field label="What the agent is to do" name="text" rows={2} initial={initial} />
      {first.map(choice)}
      {others.length > 0 && (
        <Fold summary={count(others.length, "other file")} open={showsOthers}>
          {others.map(choice)}
        </Fold>
      )}
      {unanswered > 0 && <Tick name="answer">Also answer its moments with this rule</Tick>}
      <Problem error={offered.error ?? preview.error} />
    </Form>
  );
}
