import { DurableObject } from 'cloudflare:workers';
import { type Game, guess, hasTried, newGame, resign, resume } from '../engine/game.ts';
import type { Settings } from '../engine/types.ts';
import type { Env } from '../env.ts';
import { isNewerFormat } from '../format-version.ts';
import type { GameView, GuessReply } from '../http/schemas.ts';
import { accept, type Outcome, refuse } from '../outcome.ts';
import type { BucketRef } from '../words/format.ts';
import { readBucket } from '../words/store.ts';
import { type GameRecord, openRecord, RECORD_FORMAT, RECORD_KEY } from './record.ts';
import { viewOf } from './view.ts';

const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

/** One game. Every method is safe to call twice, so a caller may retry any of them. */
export class GameObject extends DurableObject<Env> {
  /** The stored game with its remaining words, until the object falls idle and loses its memory. */
  #game: Game | undefined;

  async create(words: BucketRef, settings: Settings): Promise<Outcome<GameView>> {
    // Load first, so that no game is created on words that cannot be read.
    const bucket = await readBucket(this.env.WORDS, words);
    if (this.ctx.storage.kv.get(RECORD_KEY) !== undefined) return this.read();
    if (!bucket.ok) return bucket;

    const [seed = 0] = crypto.getRandomValues(new Int32Array(1));
    const game = newGame(bucket.value, settings, seed);
    const expiresAt = Date.now() + LIFETIME_MS;
    const view = this.#save({ format: RECORD_FORMAT, wordsHash: words.hash, expiresAt }, game);
    // With no await since the write, the two commit together.
    await this.ctx.storage.setAlarm(expiresAt);
    return accept(view);
  }

  read(): Outcome<GameView> {
    const record = this.#open();
    return record.ok ? accept(this.#view(record.value)) : record;
  }

  async guess(letter: string): Promise<Outcome<Omit<GuessReply, 'message'>>> {
    const move = await this.#move(
      ({ state }) => state.word === null && !hasTried(state, letter),
      (game) => guess(game, letter),
    );
    if (!move.ok) return move;

    const { played, view } = move.value;
    const missed = view.incorrect.includes(letter);
    if (played) return accept({ result: missed ? 'miss' : 'hit', game: view });
    return missed || view.pattern.includes(letter)
      ? accept({ result: 'repeat', game: view })
      : refuse('game_over');
  }

  async resign(): Promise<Outcome<GameView>> {
    const move = await this.#move(({ state }) => state.word === null, resign);
    return move.ok ? accept(move.value.view) : move;
  }

  override async alarm(): Promise<void> {
    if (isNewerFormat(this.ctx.storage.kv.get(RECORD_KEY), RECORD_FORMAT)) {
      // Not this release's to judge. Ask again later, when the release that wrote it may be back.
      await this.ctx.storage.setAlarm(Date.now() + LIFETIME_MS);
    } else {
      await this.ctx.storage.deleteAll();
    }
  }

  /** Plays a move and stores it, if it is due. One that is not due needs no words, and writes nothing. */
  async #move(
    isDue: (record: GameRecord) => boolean,
    play: (game: Game) => Game,
  ): Promise<Outcome<{ played: boolean; view: GameView }>> {
    const opened = this.#open();
    if (!opened.ok) return opened;
    const record = opened.value;
    if (!isDue(record)) return accept({ played: false, view: this.#view(record) });
    if (this.#game) return accept({ played: true, view: this.#save(record, play(this.#game)) });

    // Awaiting KV lets other requests in, so `record` may be stale afterwards: start again from the top.
    const bucket = await readBucket(this.env.WORDS, { length: record.state.length, hash: record.wordsHash });
    if (!bucket.ok) return bucket;
    // If one of them has moved, it has set #game.
    this.#game ??= resume(bucket.value, record.state);
    return this.#move(isDue, play);
  }

  #open(): Outcome<GameRecord> {
    return openRecord(this.ctx.storage.kv.get(RECORD_KEY), Date.now());
  }

  /** The platform holds the reply until this write is durable, and resets the object if it fails. */
  #save(header: Omit<GameRecord, 'state'>, game: Game): GameView {
    const record: GameRecord = { ...header, state: game.state };
    this.ctx.storage.kv.put(RECORD_KEY, record);
    this.#game = game;
    return this.#view(record);
  }

  #view(record: GameRecord): GameView {
    return viewOf(this.ctx.id.toString(), record);
  }
}
