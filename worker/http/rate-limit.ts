import { distinctRemoteAddr, expandIPv6 } from 'hono/utils/ipaddr';
import { isLoopback } from '../contract/loopback.ts';

/** Counts a new game against the caller. Cloudflare sets the header itself, so it can be trusted. */
export async function isOverLimit(limiter: RateLimit | undefined, request: Request): Promise<boolean> {
  const address = request.headers.get('CF-Connecting-IP');
  if (!limiter || address === null || isLoopback(address)) return false;
  return !(await limiter.limit({ key: callerAt(address) })).success;
}

/** One IPv6 subscriber has a whole /64, and can use a new address for each request. */
function callerAt(address: string): string {
  if (distinctRemoteAddr(address) !== 'IPv6' || address.includes('.')) return address;
  return `${expandIPv6(address.toLowerCase()).split(':', 4).join(':')}::/64`;
}
