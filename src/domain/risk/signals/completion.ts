import { describeFailure } from "./checks.ts";
import { claimIn } from "./claims.ts";
import type { DetectorState } from "./state.ts";

/** The evidence that a reply claims a success which nothing has shown. */
export function unverifiedClaim({ unchecked, failing, request }: DetectorState, reply: string): string | undefined {
  if (!unchecked || (unchecked.claimed && !request.edited)) return undefined;
  const claim = claimIn(reply);
  // A bare "done" about a request that changed no code is about something else, such as a commit.
  if (!claim || !(claim.works || request.edited)) return undefined;
  const lastCheck = failing ? [`the last check, ${describeFailure(failing)}`] : [];
  return [`said "${claim.sentence}"`, `no check has passed since the edit to ${unchecked.path}`, ...lastCheck].join(
    "\n",
  );
}
