// What the server has to offer: its lists, their lengths, and the difficulties.
import type { Options } from '../../worker/contract/schemas.ts';
import { api } from '../api.ts';

const FIRST_RETRY_MS = 2000;

let options: Options | undefined;
let request: Promise<Options> | undefined;
let retryTimer: number | undefined;

/** Nothing until they have first loaded. */
export function knownOptions(): Options | undefined {
  return options;
}

/** Callers at the same time share one request. */
export async function loadOptions(): Promise<Options> {
  request ??= api.options();
  try {
    options = await request;
    return options;
  } finally {
    request = undefined;
  }
}

/** Loads them without a word to the player. After a failure it tries again, ever more slowly. */
export function refreshOptions(onLoad: () => void, retryMs = FIRST_RETRY_MS): void {
  loadOptions().then(onLoad, () => {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(() => refreshOptions(onLoad, retryMs * 2), retryMs);
  });
}
