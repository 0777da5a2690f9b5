// workerd's clock cannot be moved, so this Worker sets early alarms. A game's `maxMisses` says which kind.
import { GameObject as RealGame } from './real.ts';

export { default } from './real.ts';

const EXPIRES_AT_ONCE = 1;
const PERIOD_MS = 1500;

export class GameObject extends RealGame {
  async create(list, length, settings) {
    const created = await super.create(list, length, settings);
    if (settings.maxMisses) await this.ctx.storage.setAlarm(Date.now() + PERIOD_MS / 2);
    return created;
  }

  /** Any other limit only sets the alarm again, so that it is soon overdue however late the server stops. */
  async alarm() {
    if (this.read().value.maxMisses === EXPIRES_AT_ONCE) await super.alarm();
    else await this.ctx.storage.setAlarm(Date.now() + PERIOD_MS);
  }
}
