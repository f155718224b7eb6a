import type { Registers } from "../../ports/registers.ts";
import { OVERSIGHT } from "../oversight/register.ts";
import { PROBE_STATE, withoutWords } from "../probes/state.ts";
import { TASKS } from "./tasks.ts";

/** Erases what the control pass, oversight and the probes' own state keep of a session. It can be run again. */
export async function forgetOversight(registers: Registers, id: string): Promise<void> {
  const isOf = (record: { session_id?: string }) => record.session_id === id;
  const without = <T extends { session_id: string }>(records: T[]) => records.filter((each) => !isOf(each));

  await registers.update(TASKS, (register) => {
    const passes = register.passes.map((pass) => ({ ...pass, tasks: without(pass.tasks) }));
    return [register.passes.some(({ tasks }) => tasks.some(isOf)) ? { ...register, passes } : register, undefined];
  });
  await registers.update(OVERSIGHT, (register) => {
    const [roles, readings] = [without(register.roles), without(register.readings)];
    return [
      [...register.roles, ...register.readings].some(isOf) ? { ...register, roles, readings } : register,
      undefined,
    ];
  });
  await registers.update(PROBE_STATE, (state) => [withoutWords(state, isOf), undefined]);
}
