import type { TranscriptFile } from "../../ports/transcripts.ts";

/** A transcript that is new or has changed. */
export interface Task {
  file: TranscriptFile;
  resumable: boolean;
  upgraded: boolean;
}

const MEGABYTE = 1024 * 1024;
/** One group is one transaction, and all that is in memory at once is it and the next. */
const GROUP = { files: 64, bytes: 32 * MEGABYTE };
/** A few seconds of indexing, which hold about as many turns as a few seconds of reading get through. */
const NEWEST_BYTES = 128 * MEGABYTE;

/** Of a file that was read before, only the end is new. */
const bytesOf = ({ file, resumable }: Task) => (resumable ? 0 : file.bytes);

export function grouped(tasks: readonly Task[]): Task[][] {
  const groups: Task[][] = [];
  let bytes = 0;
  for (const task of tasks) {
    const last = groups.at(-1);
    const fits = last && last.length < GROUP.files && bytes < GROUP.bytes;
    if (fits) last.push(task);
    else groups.push([task]);
    bytes = (fits ? bytes : 0) + bytesOf(task);
  }
  return groups;
}

/** The files that changed last, as many as are indexed in a few seconds. One that is too large for that is passed over. */
export function newestOf(tasks: readonly Task[]): Task[] {
  let room = NEWEST_BYTES;
  return tasks
    .toSorted((a, b) => b.file.modifiedAt.localeCompare(a.file.modifiedAt))
    .filter((task) => {
      const fits = bytesOf(task) <= room;
      if (fits) room -= bytesOf(task);
      return fits;
    });
}
