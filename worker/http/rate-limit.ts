import { distinctRemoteAddr, expandIPv6 } from 'hono/utils/ipaddr';
import { ProblemError } from './errors.ts';

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

/** Counts a new game against the caller. Cloudflare sets the header itself, so it can be trusted. */
export async function limitNewGames(limiter: RateLimit | undefined, request: Request): Promise<void> {
  const address = request.headers.get('CF-Connecting-IP');
  if (!limiter || address === null || LOOPBACK.test(address)) return;
  const { success } = await limiter.limit({ key: callerAt(address) });
  if (!success) throw new ProblemError('too_many_games');
}

/** One IPv6 subscriber has a whole /64, and can use a new address for each request. */
function callerAt(address: string): string {
  if (distinctRemoteAddr(address) !== 'IPv6' || address.includes('.')) return address;
  return `${expandIPv6(address.toLowerCase()).split(':', 4).join(':')}::/64`;
}
