const GAME_ID = /[0-9a-f]{64}/gi;

/** Logs one line of JSON. The platform's own messages can quote an object's id, so ids are struck out. */
export function logFault(event: string, fields: Record<string, string | number | boolean> = {}): void {
  console.error(JSON.stringify({ event, ...fields }).replace(GAME_ID, '[id]'));
}
