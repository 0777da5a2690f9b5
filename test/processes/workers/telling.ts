// A Worker as an owner might extend it, which tells what it was given.
import { hash } from 'node:crypto';
// biome-ignore lint/style/useNodejsImportProtocol: older packages import Node's modules in this way
import { join } from 'path';

export { GameObject } from './real.ts';

export default {
  async fetch({ headers }, env) {
    return Response.json({
      bindings: [env.SCHOOL, await env.SCORES.get('none')],
      headers: [headers.get('CF-Connecting-IP'), headers.get('CF-Ray')],
      fromNode: join('md5', hash('md5', '').slice(0, 4)),
    });
  },
};
