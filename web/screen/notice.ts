// The one place where the page speaks, to the eye and to a screen reader.
import type { GameView } from '../../worker/contract/schemas.ts';
import { byId, element } from '../dom.ts';
import { hasGuessed, isShared } from '../memory/games.ts';
import { recordFor } from '../memory/record.ts';
import { meltsAt } from '../stake.ts';
import { isAtStake, type Notice, type State, shownGame } from '../state.ts';
import { dictionaryLink, isNewBest, totals, verdict } from './ending.ts';
import { meltingIn, missCount, misses, sentences, spokenPattern } from './wording.ts';

type Part = string | Node;

let lastSaid: { subject: Notice | State['question']; text: string } | undefined;

export function showNotice(state: State): void {
  const { question, notice } = state;
  byId('retry').hidden = Boolean(question) || notice.kind !== 'failure';
  byId('question').hidden = !question;
  const asked = question && questionOf(state);
  if (asked) byId('yes').textContent = asked.yes;

  const subject = question ?? notice;
  const parts = asked ? [asked.text] : partsOf(notice, shownGame(state));
  const text = parts.map((part) => (typeof part === 'string' ? part : part.textContent)).join('');
  // A screen reader repeats whatever is written again.
  if (subject === lastSaid?.subject && text === lastSaid.text) return;
  lastSaid = { subject, text };
  byId('message').replaceChildren(...parts);
}

function questionOf(state: State): { text: string; yes: string } {
  const { question, game } = state;
  if (question === 'clear') return { text: 'Clear the record, and forget this game?', yes: 'Yes, clear' };

  const cost = isAtStake(state) ? 'It counts as lost.' : '';
  const ask = (text: string, yes = 'Yes, give up') => ({ text: sentences(text, cost), yes });
  if (game && isShared(game)) {
    return question === 'newGame'
      ? ask('Leave this game to the others?', 'Yes, leave')
      : ask('Give up for everyone in this game?');
  }
  return ask(question === 'newGame' ? 'Give up this game?' : 'Give up and see the word?');
}

function partsOf({ kind, remark, text }: Notice, game: GameView | undefined): Part[] {
  if (!game) return [sentences(remark, text)];
  if (kind !== 'news') return untranslated(sentences(remark, text), game);
  if (game.word !== null) return [...untranslated(remark && `${remark} `, game), ...ending(game, game.word)];
  const melted = hasJustMelted(game) ? 'The snowman has melted, but you can still find the word.' : '';
  return [
    ...untranslated(sentences(remark, text, melted), game),
    Object.assign(spoken(` ${spokenPattern(game)}.`), { translate: false }),
    spoken(` ${missCount(game)}. ${meltingIn(game)}.`),
  ];
}

function hasJustMelted(game: GameView): boolean {
  const { incorrect, guesses } = game;
  return incorrect.length === meltsAt(game) && incorrect.includes(guesses.at(-1) ?? '');
}

function ending(game: GameView, word: string): Part[] {
  const link = Object.assign(element('a', word), {
    href: dictionaryLink(word),
    target: '_blank',
    title: 'Look it up in Wiktionary, in a new tab',
    translate: false,
    lang: game.language,
  });
  const isPlayer = hasGuessed(game.id);
  return [
    `${verdict(game, isPlayer)} `,
    unbroken('The word was "', link, '".'),
    spoken(` Misses: ${game.incorrect.length}. `),
    isPlayer ? recordLine(game) : '',
  ];
}

function recordLine(game: GameView): HTMLElement {
  const record = recordFor(game);
  const line = element('small', totals(record, game));
  if (record.best === undefined) return line;
  const best = misses(record.best);
  const isNew = isNewBest(record, game);
  line.append(' ', unbroken(isNew ? element('strong', `New best: ${best}!`) : `Your best is ${best}.`));
  return line;
}

function unbroken(...parts: Part[]): HTMLElement {
  const span = element('span', '', 'unbroken');
  span.append(...parts);
  return span;
}

const spoken = (text: string): HTMLElement => element('span', text, 'spoken');

/** What is in quotes is the game's own letter or word, which a browser's translation must leave alone. */
function untranslated(text: string, { language }: GameView): Part[] {
  return text
    .split(/("[^"]*")/)
    .map((part, n) =>
      n % 2 ? Object.assign(element('span', part), { translate: false, lang: language }) : part,
    );
}
