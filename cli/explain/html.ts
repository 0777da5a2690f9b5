// A lesson for the projector: one page of slides, whole without its script, which only steps through them.
import { readFile } from 'node:fs/promises';
import { html, raw } from 'hono/html';
import { asWritten, counted } from '../../worker/contract/text.ts';
import { BLANK } from '../../worker/engine/pattern.ts';
import { type Markup, poolChart, share } from './chart.ts';
import type { Lesson } from './lesson.ts';
import { MANNERS } from './opponents.ts';
import { familiesToShow, outcomeOf, punchlineOf, reasonFor, type ShownFamily } from './story.ts';
import { type Step, spellSome } from './walk.ts';

const FAMILIES = { aboveChart: 5, alone: 7 };
/** A longer reason needs a second line, which takes the place of a family. */
const REASON_LETTERS = 70;
/** The room for words, in letters: beside a family's bar, and on the first slide. */
const SAMPLE_LETTERS = 24;
const OPENING_LETTERS = 320;
const MOST_REMAINING = 10_000;

export async function asHtml(lesson: Lesson): Promise<string> {
  const inline = async (name: string): Promise<Markup> =>
    raw(await readFile(new URL(name, import.meta.url), 'utf8'));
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
  const avoided = game?.avoid.length ?? 0;
  const leftOut = avoided > 0 ? ` The game left out ${counted(avoided, 'word')}.` : '';
  const samples = spellSome(start, Math.floor(OPENING_LETTERS / (start.length + 2)));
  return html`<section>
  ${board(lesson, 'The start')}
  <h1>${counted(start.size, 'word')} of ${counted(start.length, 'letter')} could be the answer.</h1>
  <p class="lead">${MANNERS[opponent].howItPlays}</p>
  ${wall(lesson, samples.length < start.size ? [...samples, '…'] : samples)}
  <footer>From the list "${list}".${leftOut} <span class="hint">Press → or click to go on.</span></footer>
</section>`;
}

function guessSlide(lesson: Lesson, step: Step): Markup {
  const { number, before } = step;
  // If no word fits the answer, there is nothing to chart, and the families are the evidence.
  const hasChart = step.kept.size > 0;
  const reason = reasonFor(lesson, step);
  const rows = hasChart ? FAMILIES.aboveChart : FAMILIES.alone;
  const room = {
    families: reason.length > REASON_LETTERS ? rows - 1 : rows,
    words: Math.floor(SAMPLE_LETTERS / (before.length + 1)) || 1,
  };
  const { families, leftOut } = familiesToShow(lesson, step, room);
  const words = counted(before.size, 'word falls', 'words fall');
  const heading = `${words} into ${counted(step.families.length, 'family', 'families')}.`;
  return html`<section class="${lesson.verdict && step.shortfall > 0 ? 'fault' : ''}">
  ${board(lesson, `Guess ${number} of ${lesson.steps.length}`, step, step)}
  <h2>${heading} <em>${reason}</em></h2>
  <table>${families.map((family) => familyRow(family, step))}</table>
  <p class="others">${leftOut}</p>
  ${hasChart && poolChart(lesson, number)}
</section>`;
}

function familyRow({ mark, pattern, size, words, isSample }: ShownFamily, step: Step): Markup {
  const lang = step.before.alphabet.language;
  const bar = html`<i style="--share: ${share(size, step.families[0]?.size)}"></i>`;
  const samples = (isSample ? [...words, '…'] : words).map((word) => html`<li>${word}</li>`);
  return html`
    <tr class="${mark && 'kept'}">
      <td class="mark">${mark}</td>
      <th scope="row" lang="${lang}">${slots(pattern, step.letter)}</th>
      <td class="bar"><div>${bar}${size.toLocaleString('en')}</div></td>
      <td><ul class="samples" lang="${lang}">${samples}</ul></td>
    </tr>`;
}

function ending(lesson: Lesson): Markup {
  const { steps, remaining, verdict } = lesson;
  return html`<section class="ending ${verdict?.isCorrect === false ? 'fault' : ''}">
  ${board(lesson, lastCaption(lesson), steps.at(-1))}
  ${verdict && html`<p class="verdict">${verdict.isCorrect ? '✓ Right' : '✗ Fault'}</p>`}
  <p class="lead">${outcomeOf(lesson)} <small>${verdict?.notes.join(' ')}</small></p>
  ${remaining.size > 0 && stillPossible(lesson)}
</section>`;
}

function lastCaption({ verdict, isWon, game }: Lesson): string {
  if (verdict) return 'The verdict';
  return isWon || game?.word ? 'The end' : 'So far';
}

function stillPossible(lesson: Lesson): Markup {
  const { steps, remaining, game, verdict } = lesson;
  // The word that the player was told comes first, to be in sight at once.
  const told = game?.word ? [game.word] : [];
  const words = [...told, ...spellSome(remaining.without(told), MOST_REMAINING - told.length)];
  const sample = words.length < remaining.size && `A sample of the ${counted(remaining.size, 'word')}.`;
  // If the words overflow, the script says which of them are in sight.
  const place = html`<footer>${sample} <span id="in-sight"></span></footer>`;
  return html`<h2><em>${punchlineOf(lesson)}</em></h2>
  ${wall(lesson, words, told[0])}
  ${remaining.size === 1 && !verdict ? poolChart(lesson, steps.length) : place}`;
}

/** What the player saw after a step. */
function board({ start }: Lesson, caption: string, after?: Step, guess?: Step): Markup {
  const { pattern, incorrect } = after ?? { pattern: BLANK.repeat(start.length), incorrect: [] };
  const lang = start.alphabet.language;
  const guessed = guess && html`<b class="guessed ${guess.result}" lang="${lang}">${guess.letter}</b>`;
  return html`<header>
    <div class="guess"><p>${caption}</p>${guessed}</div>
    <div class="board"><p>The player sees</p><div lang="${lang}">${slots(pattern, guess?.letter)}</div></div>
    <div class="misses">
      <p>${counted(incorrect.length, 'miss', 'misses')}</p>
      <b class="incorrect" lang="${lang}" style="--count: ${incorrect.length}">${incorrect.join(' ')}</b>
    </div>
  </header>`;
}

function slots(pattern: string, guessed: string | undefined): Markup {
  const kindOf = (key: string | undefined): string => {
    if (key === BLANK) return 'blank';
    return key === guessed ? 'new' : 'old';
  };
  const letters = [...asWritten(pattern)].map(
    (letter, at) => html`<span class="${kindOf(pattern[at])}">${letter}</span>`,
  );
  return html`<span class="pattern">${letters}</span>`;
}

function wall({ start }: Lesson, words: readonly string[], told?: string): Markup {
  const items = words.map((word) => html`<li>${word === told ? html`<mark>${word}</mark>` : word}</li> `);
  // A wall has room for about eight times as many letters across as it has for rows.
  const columns = Math.min(words.length, Math.round(Math.sqrt((8 * words.length) / (start.length + 1))) || 1);
  const shape = `--columns: ${columns}; --rows: ${Math.ceil(words.length / columns)}`;
  return html`<ul class="wall" lang="${start.alphabet.language}" style="${shape}" tabindex="0">${items}</ul>`;
}
