import { ProblemError } from './problems.ts';

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

/** Counts a new game against the caller's address. Cloudflare sets the header itself, so it can be trusted. */
export async function limitNewGames(limiter: RateLimit | undefined, request: Request): Promise<void> {
  const address = request.headers.get('CF-Connecting-IP');
  if (!limiter || address === null || LOOPBACK.test(address)) return;
  const { success } = await limiter.limit({ key: address });
  if (!success) throw new ProblemError('too_many_games');
}
