/** Whether a host name or address means the computer itself. */
export function isLoopback(host: string): boolean {
  return /^(\[?::1\]?|(::ffff:)?127\.[\d.]+|(.+\.)?localhost)$/.test(host);
}
