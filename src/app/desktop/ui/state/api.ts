import { Refusal } from "../../../../ports/refusal.ts";
import { amend } from "./address.ts";

// The token leaves the address, where it would be seen, copied and bookmarked, and stays for reloads and new tabs.
const given = new URLSearchParams(location.search).get("token");
if (given) {
  localStorage.setItem("token", given);
  amend({ token: undefined });
}

/** These concern the whole page, which says so once. */
export const isDisconnected = (error?: Refusal) => error?.code === "offline" || error?.code === "token-required";

export async function request(path: string, init: { method?: string; body?: string; stamp?: string }) {
  const headers = {
    Authorization: `Bearer ${localStorage.getItem("token")}`,
    "Content-Type": "application/json",
    ...(init.stamp && { "If-None-Match": init.stamp }),
  };
  const response = await fetch(`/api${path}`, { ...init, headers }).catch(() => {
    throw new Refusal("offline", "Oko has stopped. Run `oko desktop` and open the address that it prints.");
  });
  if (response.status < 400) return response;
  const { error } = await response.json();
  throw new Refusal(error.code, error.message);
}
