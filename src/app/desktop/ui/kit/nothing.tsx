import { go, useAddress } from "../state/address.ts";
import { Button } from "./button.tsx";
import { SyncButton } from "./chore.tsx";
import { Empty } from "./record.tsx";

export function NoMatch({ noun }: { noun: string }) {
  const { path } = useAddress();
  return (
    <Empty title={`No ${noun} matches`}>
      <p>Nothing passes the filters above.</p>
      <Button onPress={() => go(path)}>Clear the filters</Button>
    </Empty>
  );
}

export const NoSessions = () => (
  <Empty title="No sessions yet">
    <p>
      Oko reads the transcripts that your coding agents keep on this machine. If a sync finds none,{" "}
      <code>oko doctor</code> shows where it looked.
    </p>
    <SyncButton />
  </Empty>
);
