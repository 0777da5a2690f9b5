import { WranglerError } from '../platform/wrangler.ts';

export const UNTOUCHED = 'Nothing was published.';

const NO_SUBDOMAIN = 10_063;
const MAKE_SUBDOMAIN =
  'The account needs a workers.dev subdomain: open "Workers & Pages" at https://dash.cloudflare.com once, ' +
  'which makes one, and then deploy again.';

/** Announces a step, and runs it. If it fails, `advice` says where that leaves the live game. */
export async function step<T>(name: string, advice: string, work: () => Promise<T>): Promise<T> {
  console.log(`==> ${name}`);
  try {
    return await work();
  } catch (error) {
    if (error instanceof WranglerError) process.stderr.write(error.stderr);
    const { code, message } = error as WranglerError;
    const explanation = code === NO_SUBDOMAIN ? MAKE_SUBDOMAIN : `${message} ${advice}`;
    throw new Error(`Could not ${name}. ${explanation}`);
  }
}
