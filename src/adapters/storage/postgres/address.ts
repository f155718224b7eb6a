/** The server and the database alone. A password can stand before the host or among the parameters. */
export function withoutPassword(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

/** A password with a bare `/`, `?` or `#` in it would be taken for part of the address, and then printed. */
export function isPostgresUrl(text: string): boolean {
  if (!/^postgres(ql)?:\/\//i.test(text) || !URL.canParse(text)) return false;
  const { pathname, search, hash } = new URL(text);
  return !`${pathname}${hash}${search.replace(/=[^&]*/g, "")}`.includes("@");
}
