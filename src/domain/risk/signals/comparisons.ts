const LONGEST = 600;
const COMPARES =
  /(?:Expected|Received|[eE]xpected:|[aA]ctual:|got[: ]|want[: ]|left:|right:|assert |\n {0,8}[-+] ).{1,100}/g;
const ACTUAL = /(?:Received|[aA]ctual:|got[: ]|but was|left:|assert |^ *\+ )(.*?)(?= == |want|expected|$)/gm;

/** The parts of a test run's output that set an actual value against an expected one. */
export const comparedIn = (output: string) =>
  (output.slice(-6000).match(COMPARES) ?? []).join("\n").slice(0, LONGEST).toWellFormed();

/** Of those, the parts that give what the code did. */
export const actualIn = (compared: string) => [...compared.matchAll(ACTUAL)].map(([, actual = ""]) => actual);
