const GAME_ID = /[0-9a-f]{64}/gi;

/** Logs one line of JSON. */
export function logFault(event: string, fields: Record<string, string | number | boolean> = {}): void {
  log(JSON.stringify({ event, ...fields }));
}

/** As plain text, in which `wrangler dev` can trace each line to its source file. */
export function logStack({ stack }: Error): void {
  if (stack) log(stack);
}

/** The platform's own messages can quote an object's id, so ids are struck out. */
function log(text: string): void {
  console.error(text.replace(GAME_ID, '[id]'));
}
