// A lesson for the projector: one page of slides, whole without its script, which only steps through them.
import { readFile } from 'node:fs/promises';
import { html, raw } from 'hono/html';
import { BLANK, incorrectOf, patternOf } from '../../worker/engine/pattern.ts';
import type { Turn } from '../../worker/engine/types.ts';
import { type Step, spellSome } from '../../worker/engine/walk.ts';
import { counted } from '../text.ts';
import { familiesToShow, isFault, type Lesson, resultOf } from './lesson.ts';
import { familiesLeftOut, HOW_IT_PLAYS, keptLabel, outcomeOf, punchlineOf, reasonFor } from './story.ts';

/** The `html` tag escapes every value that is not itself markup. */
type Markup = ReturnType<typeof html>;

const FAMILIES = 5;
/** The room for words, in letters: beside a family's bar, and on the first slide. */
const SAMPLE_LETTERS = 30;
const OPENING_LETTERS = 320;
const MOST_REMAINING = 10_000;

export async function asHtml(lesson: Lesson): Promise<string> {
  const inline = async (name: string): Promise<Markup> =>
    raw(await readFile(new URL(`slides/${name}`, import.meta.url), 'utf8'));

  const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>Hangman, explained: ${lesson.list}</title>
<style>${await inline('slides.css')}</style>
</head>
<body>
<main style="--length: ${lesson.start.length}" aria-live="polite">
${opening(lesson)}
${lesson.steps.map((step) => guessSlide(lesson, step))}
${ending(lesson)}
</main>
<nav hidden>
  <button id="back" type="button" aria-label="Back">‹</button>
  <button type="button" aria-label="Next">›</button>
</nav>
<script type="module">${await inline('slides.js')}</script>
</body>
</html>
`;
  return page.toString();
}

function opening(lesson: Lesson): Markup {
  const { start, list, opponent, game } = lesson;
  const avoided = game?.avoid.length
    ? `, without ${counted(game.avoid.length, 'word')} that it was asked to avoid`
    : '';
  const samples = spellSome(start, Math.floor(OPENING_LETTERS / (start.length + 2)));
  return html`<section>
  ${board(lesson, [], 'The start')}
  <h1>${counted(start.size, 'word')} of ${counted(start.length, 'letter')} could be the answer.</h1>
  <p class="lead">${HOW_IT_PLAYS[opponent]}</p>
  ${wall(lesson, samples)}
  <p class="note">From the list "${list}"${avoided}. <span class="hint">Press → or click to go on.</span></p>
</section>`;
}

function guessSlide(lesson: Lesson, step: Step): Markup {
  const { letter, turns, before, families } = step;
  const shown = familiesToShow(step, {
    families: FAMILIES,
    samples: Math.ceil(SAMPLE_LETTERS / (before.length + 1)),
  });
  const longest = Math.max(...shown.map(({ size }) => size));
  const lang = before.alphabet.language;
  const rows = shown.map(
    ({ pattern, size, isKept, samples }) => html`
    <tr class="${isKept ? 'kept' : ''}">
      <td class="mark">${isKept ? keptLabel(lesson) : ''}</td>
      <th scope="row" lang="${lang}">${slots(pattern, letter)}</th>
      <td><div class="bar"><i style="--share: ${share(size, longest)}"></i>${size.toLocaleString('en')}</div></td>
      <td><ul class="samples" lang="${lang}">${samples.map((word) => html`<li>${word}</li> `)}</ul></td>
    </tr>`,
  );
  return html`<section class="${isFault(lesson, step) ? 'fault' : ''}">
  ${board(lesson, turns, `Guess ${turns.length} of ${lesson.steps.length}`, step)}
  <h2>${counted(before.size, 'word falls', 'words fall')} into ${counted(families.length, 'family', 'families')}. <em>${reasonFor(lesson, step)}</em></h2>
  <table>${rows}</table>
  <p class="note others">${familiesLeftOut(step, shown)}</p>
  ${pool(lesson, turns.length)}
</section>`;
}

function ending(lesson: Lesson): Markup {
  const { steps, remaining, game } = lesson;
  const words = spellSome(remaining, MOST_REMAINING);
  const others = remaining.size - words.length;
  return html`<section class="ending">
  ${board(lesson, steps.at(-1)?.turns ?? [], 'The end')}
  <p class="lead">${outcomeOf(lesson)}</p>
  <h2><em>${punchlineOf(lesson)}</em></h2>
  ${wall(lesson, words, game?.word)}
  ${remaining.size === 1 ? pool(lesson, steps.length) : ''}
  ${others > 0 ? html`<p class="note">and ${counted(others, 'other')}</p>` : ''}
</section>`;
}

/** What the player saw after these turns. */
function board({ start }: Lesson, turns: readonly Turn[], caption: string, guess?: Turn): Markup {
  const incorrect = incorrectOf(start.alphabet, turns);
  const lang = start.alphabet.language;
  return html`<header>
    <div class="guess"><p>${caption}</p>${guess && html`<b class="${resultOf(guess)}" lang="${lang}">${guess.letter}</b>`}</div>
    <div class="board"><p>The player sees</p><div lang="${lang}">${slots(patternOf(start.length, turns), guess?.letter)}</div></div>
    <div class="misses"><p>${counted(incorrect.length, 'miss', 'misses')}</p><b lang="${lang}" style="--count: ${incorrect.length}">${incorrect.join(' ')}</b></div>
  </header>`;
}

function slots(pattern: string, guessed: string | undefined): Markup {
  const kindOf = (key: string): string => (key === BLANK ? 'blank' : key === guessed ? 'new' : 'old');
  return html`<span class="pattern">${[...pattern].map((key) => html`<span class="${kindOf(key)}">${key}</span>`)}</span>`;
}

/** A column for the start and for each guess so far. Room is left for those to come, so that none moves. */
function pool({ start, steps }: Lesson, played: number): Markup {
  const columns = [
    { label: 'start', size: start.size, kind: '' },
    ...steps.map((step) => ({ label: step.letter, size: step.kept.size, kind: resultOf(step) })),
  ].map((column) => ({ ...column, count: column.size.toLocaleString('en') }));
  const widthOf = ({ label, count }: (typeof columns)[number]): number =>
    Math.max(label.length, count.length) + 1;
  const total = columns.reduce((sum, column) => sum + widthOf(column), 0);
  const items = columns.map((column, n) =>
    n > played
      ? html`<li style="--digits: ${widthOf(column)}" aria-hidden="true"></li>`
      : html`<li style="--digits: ${widthOf(column)}" class="${column.kind}${n === played ? ' now' : ''}">${column.count}<i style="--share: ${share(column.size, start.size)}"></i><b>${column.label}</b></li>`,
  );
  return html`<footer><p>Words still possible</p><ol class="pool" style="--total: ${total}">${items}</ol></footer>`;
}

function wall({ start }: Lesson, words: readonly string[], told?: string | null): Markup {
  const items = words.map((word) =>
    word === told ? html`<li><mark>${word}</mark></li> ` : html`<li>${word}</li> `,
  );
  // A wall has room for about eight times as many letters across as it has for rows.
  const columns = Math.min(words.length, Math.round(Math.sqrt((8 * words.length) / (start.length + 1))) || 1);
  const shape = `--columns: ${columns}; --rows: ${Math.ceil(words.length / columns)}`;
  return html`<ul class="wall" lang="${start.alphabet.language}" style="${shape}" tabindex="0">${items}</ul>`;
}

function share(part: number, whole: number): string {
  return (part / whole).toFixed(3);
}
