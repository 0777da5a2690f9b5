// The real Worker, and beside it the least that a guess could cost: read JSON, call an object, write once.
import { DurableObject } from 'cloudflare:workers';
import { Hono } from 'hono';
import worker from '../../worker/index.ts';

export { GameObject } from '../../worker/index.ts';

export class FloorObject extends DurableObject {
  #calls = 0;

  write(value) {
    this.ctx.storage.kv.put('value', value);
    return { wasCold: this.#calls++ === 0 };
  }
}

const floor = new Hono()
  .post('/floor', async (c) => {
    // workerd drops the connection after a body that was not read.
    await c.req.json();
    return c.json({ id: c.env.FLOOR.newUniqueId().toString() });
  })
  .post('/floor/:id', async (c) => {
    const stub = c.env.FLOOR.get(c.env.FLOOR.idFromString(c.req.param('id')));
    return c.json(await stub.write(await c.req.json()));
  });

export default {
  fetch: (request, ...rest) => (request.url.includes('/floor') ? floor : worker).fetch(request, ...rest),
};
