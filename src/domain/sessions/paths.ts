// Folders as transcripts spell them, which may be in the manner of another system than this one.

/** Windows and macOS do not tell letter cases apart. */
const CASELESS = /^([a-z]:|\/(Users|Volumes)\/)/i;

/** The same for every spelling of a folder. */
export function folderKey(path: string): string {
  const forward = path.normalize().replaceAll("\\", "/").replace(/\/+$/, "");
  return CASELESS.test(forward) ? forward.toLowerCase() : forward;
}

export const projectName = (project: string) => project.split(/[\\/]/).findLast(Boolean) ?? project;

/** Whether the path is that folder or lies below it. */
export const isWithin = (path: string, folder: string) => `${folderKey(path)}/`.startsWith(`${folderKey(folder)}/`);

/** The path from the folder, or the whole of one that lies elsewhere. */
export function pathWithin(folder: string | undefined, path: string): string {
  const inside = folder && path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length));
  return inside ? path.slice(folder.length + 1) : path;
}

/** Whether one part of a path fits a pattern in which `*` stands for any characters. */
export function fitsPattern(part: string, pattern: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined) return part === first;
  let reached = part.startsWith(first) ? first.length : Number.POSITIVE_INFINITY;
  for (const piece of pieces) {
    const found = part.indexOf(piece, reached);
    if (found === -1) return false;
    reached = found + piece.length;
  }
  return reached <= part.length - last.length && part.endsWith(last);
}

/** Only the shell knows where `~` and `$DIR` lead, so they count as places of their own. */
const ROOTED = /^(?:[/~$]|[a-z]:\/)/i;

/** The path as seen from the folder, with forward slashes and without `.` and `..`. */
export function resolved(folder: string, typed: string): string {
  const path = typed.replaceAll("\\", "/");
  const whole = ROOTED.test(path) || folder === "" ? path : `${folder.replaceAll("\\", "/")}/${path}`;
  const parts: string[] = [];
  for (const [index, part] of whole.split("/").entries()) {
    if (part === ".." && parts.length > 1) parts.pop();
    else if (part !== "." && (part !== "" || index < 2)) parts.push(part);
  }
  return parts.join("/");
}
