// A first run of `oko` on a folder of transcripts, beside the same run of another build.
// node bench/reader/first-run.mjs TRANSCRIPTS OTHER/dist/oko.js
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join, resolve } from "node:path";
import { node, OKO, scratch } from "../measure.mjs";

const [transcripts, other] = process.argv.slice(2).map((path) => resolve(path));
const USAGE = new URL("usage.mjs", import.meta.url).href;

function firstRun(program) {
  const home = scratch();
  node(home, program, "config", "set", "folders", transcripts);
  node(home, "--import", USAGE, program);
  return { ...JSON.parse(readFileSync(join(home, "usage.json"), "utf8")), load: loadavg()[0] };
}

const [theirs, ours] = [other, OKO].map(firstRun);
const row = ({ seconds, processor, megabytes, load, firstLook = { seconds, processor } }) => ({
  seconds: Math.round(seconds),
  "processor seconds": Number(processor.toFixed(1)),
  "first results, seconds": Math.round(firstLook.seconds),
  "first results, processor seconds": Math.round(firstLook.processor),
  "peak memory, MB": Math.round(megabytes),
  "load at its end": Number(load.toFixed(1)),
});
console.table({ "the other build": row(theirs), "this build": row(ours) });
const share = (measure) => (ours[measure] / theirs[measure]).toFixed(2);
console.log(
  `This build takes ${share("seconds")} of the other's time, and ${share("processor")} of its processor time.`,
);
