import { useGrowing } from "../kit/growing.tsx";
import { Report } from "../kit/record.tsx";

const withoutIdentity = (found: unknown) =>
  found instanceof Object ? Object.fromEntries(Object.entries(found).filter(([key]) => key !== "occurrence")) : found;

/** What a probe found, with the fields that it declared as evidence. */
export function Occurrences({ of }: { of: readonly unknown[] }) {
  const [shown, more] = useGrowing(of, 3);
  return (
    <>
      {shown.map((occurrence, index) => (
        <div key={index} class="callout">
          <Report of={withoutIdentity(occurrence)} />
        </div>
      ))}
      {more}
    </>
  );
}
