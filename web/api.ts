import { Client } from './client/client.ts';

/** It never tries again by itself: a move that failed must not be played later, unasked. */
export const api = new Client({
  origin: '',
  retryMs: [],
  describeFault: (status) =>
    status
      ? 'The server is not answering properly.'
      : 'Cannot reach the server. Please check your connection.',
});
