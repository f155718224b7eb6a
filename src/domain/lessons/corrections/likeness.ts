import { normalise } from "../../moments/normalise.ts";
export const meaningOf = (text: string) => normalise(text);
export const isAlike = (a: string, b: string) => a === b;
