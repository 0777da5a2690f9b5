import { DurableObject } from 'cloudflare:workers';
import { accept, type Outcome, refuse } from '../contract/problems.ts';
import type { GameView, GuessReply } from '../contract/schemas.ts';
import { askForLetter, messageFor } from '../contract/text.ts';
import { keyFor } from '../engine/alphabet.ts';
import { guess, newGame, resign, resume, whyNotPlayed } from '../engine/game.ts';
import type { Settings } from '../engine/state.ts';
import type { GuessResult } from '../engine/types.ts';
import type { WordSet } from '../engine/word-set.ts';
import { isNewerFormat } from '../json.ts';
import { storeIfNeeded } from '../kv/built.ts';
import { chooseList } from '../kv/choose.ts';
import { drawBucket } from '../kv/draw.ts';
import type { BucketRef, StoredList, WordSource } from '../kv/format.ts';
import { readLists } from '../kv/lists.ts';
import { readBucket } from '../kv/store.ts';
import { type GameRecord, LIFETIME_MS, openRecord, RECORD_FORMAT, RECORD_KEY } from './record.ts';
import { viewOf } from './view.ts';

/**
 * One game, stored as one record. Every method is safe to call twice, so a caller may retry it.
 *
 * It keeps nothing in memory, which an idle object loses anyway. Waiting for KV lets other requests in, so a
 * move opens the record again after loading the words, and does not wait between that and saving.
 */
export class GameObject extends DurableObject<Env> {
  /** Begins a game on the list of that name. With no length, it draws one. */
  async create(listName: string, length: number | undefined, settings: Settings): Promise<Outcome<GameView>> {
    const list = await this.#findList(listName, length);
    if (!list.ok) return list;
    const { name, alphabet, buckets } = list.value;
    const read = (ref: BucketRef) => readBucket(this.env.WORDS, ref, alphabet);
    const drawn = await drawBucket(buckets, settings, read, Math.random);
    if (!drawn.ok) return drawn;

    const source = { list: name, alphabet, bucketHash: drawn.value.hash };
    // Load first, so that no game is created on words that cannot be read.
    const bucket = await this.#load(source, drawn.value.length);
    if (this.ctx.storage.kv.get(RECORD_KEY) !== undefined) return this.read();
    if (!bucket.ok) return bucket;

    const [seed = 0] = crypto.getRandomValues(new Int32Array(1));
    const { state } = newGame(bucket.value, settings, seed);
    const expiresAt = Date.now() + LIFETIME_MS;
    const record = this.#save({ format: RECORD_FORMAT, ...source, expiresAt, state });
    // With no await since the write, the two commit together.
    await this.ctx.storage.setAlarm(expiresAt);
    return accept(this.#view(record));
  }

  read(): Outcome<GameView> {
    const record = this.#open();
    return record.ok ? accept(this.#view(record.value)) : record;
  }

  async guess(typed: string): Promise<Outcome<GuessReply>> {
    const opened = this.#open();
    if (!opened.ok) return opened;
    const { alphabet, state } = opened.value;
    const letter = keyFor(alphabet, typed);
    if (letter === undefined) return refuse('invalid_letter', askForLetter(alphabet.keys));
    const notPlayed = whyNotPlayed(state, letter);
    if (notPlayed) return this.#reply(opened.value, letter, notPlayed);

    const bucket = await this.#load(opened.value, state.length);
    if (!bucket.ok) return bucket;
    const reopened = this.#open();
    if (!reopened.ok) return reopened;

    const record = reopened.value;
    const { result, game } = guess(resume(bucket.value, record.state), letter);
    return this.#reply(this.#update(record, game.state), letter, result);
  }

  async resign(): Promise<Outcome<GameView>> {
    const opened = this.#open();
    if (!opened.ok) return opened;
    if (opened.value.state.word !== null) return accept(this.#view(opened.value));

    const bucket = await this.#load(opened.value, opened.value.state.length);
    if (!bucket.ok) return bucket;
    const reopened = this.#open();
    if (!reopened.ok) return reopened;

    const record = reopened.value;
    const game = resign(resume(bucket.value, record.state));
    return accept(this.#view(this.#update(record, game.state)));
  }

  override async alarm(): Promise<void> {
    if (isNewerFormat(this.ctx.storage.kv.get(RECORD_KEY), RECORD_FORMAT)) {
      // Not this release's to judge. Ask again later, when the release that wrote it may be back.
      await this.ctx.storage.setAlarm(Date.now() + LIFETIME_MS);
    } else {
      await this.ctx.storage.deleteAll();
    }
  }

  /** Refuses a game that is unknown, expired or of a newer format. */
  #open(): Outcome<GameRecord> {
    return openRecord(this.ctx.storage.kv.get(RECORD_KEY), Date.now());
  }

  /**
   * During a deploy, the Worker that calls may be newer than this object, and have other words. So the object goes
   * by its own lists. If they lack what the Worker has offered, the fault will pass, and is not the player's.
   */
  async #findList(name: string, length: number | undefined): Promise<Outcome<StoredList>> {
    const lists = await readLists(this.env.WORDS);
    if (!lists.ok) return lists;
    const list = chooseList(lists.value, { list: name, length });
    return list.ok ? list : refuse('words_unavailable');
  }

  async #load({ bucketHash, alphabet }: WordSource, length: number): Promise<Outcome<WordSet>> {
    const ref = { length, hash: bucketHash };
    const bucket = await readBucket(this.env.WORDS, ref, alphabet);
    await storeIfNeeded(this.env.WORDS, ref);
    return bucket;
  }

  /** A move that another request got to first changes nothing, and writes nothing. */
  #update(record: GameRecord, state: GameRecord['state']): GameRecord {
    return state === record.state ? record : this.#save({ ...record, state });
  }

  /** The platform holds the reply until this write is durable, and resets the object if it fails. */
  #save(record: GameRecord): GameRecord {
    this.ctx.storage.kv.put(RECORD_KEY, record);
    return record;
  }

  #reply(record: GameRecord, letter: string, result: GuessResult): Outcome<GuessReply> {
    if (result === 'over') return refuse('game_over');
    const game = this.#view(record);
    return accept({ result, message: messageFor(letter, result, game), game });
  }

  /** All that a player may know. */
  #view(record: GameRecord): GameView {
    return viewOf(this.ctx.id.toString(), record);
  }
}
