export function isLink(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

/** The game that a link names: the page's `/#<id>`, or the API's `/api/games/<id>`. */
export function gameIdIn(link: string): string | undefined {
  const { hash, pathname } = new URL(link);
  return hash.slice(1) || pathname.match(/^\/api\/games\/([^/]+)/)?.[1];
}
