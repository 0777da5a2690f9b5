import { lowerCase, type Script, scriptOf } from '../worker/engine/alphabet.ts';
import { MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { cite, isCapitalised, isLetters, type Line, type Reason } from './lines.ts';
import { usualScriptOf } from './name.ts';
import { readShape, type Shape } from './shapes.ts';
import { loneCapitalised } from './table.ts';

export interface Parsed {
  shape: Shape;
  /** In lower case and one script, in the file's order, with any repeats. */
  spellings: string[];
  skipped: Map<Reason, Line[]>;
  /** A first word that is played, though it looks like a title. */
  possibleTitle?: Line;
}

interface Found {
  line: Line;
  written: string;
  spelling: string;
}

const ADVICE = 'Please put one word on each line';

/** What is left of an accent after a program took UTF-8 for another encoding, or the other way round. */
const GARBLED = /\ufffd|\p{Ll}Ã|Ã[\xa1-\xbfŸ]/u;
const JOINED = /\p{L}[\s\p{Pd}'’ʼ]|['’ʼ]\p{L}/u;
/** A learner's stress mark, and the dot that İ leaves behind in other languages than Turkish. */
const SPARE_MARK = /(?<=\p{Script=Cyrillic})\u0301|(?<=i)\u0307/gu;
/** Small capitals and the kelvin sign, which Unicode counts as Latin letters. */
const SYMBOL = /[\u1d00-\u1dbf\u212a]/;

/** Finds the playable words in a file's text, or throws the reason why there are none to be sure of. */
export function parseWords(text: string, language: string): Parsed {
  const { shape, items } = readShape(text);
  const skipped: Parsed['skipped'] = new Map();
  const byScript = new Map<Script, Found[]>([[usualScriptOf(language) ?? 'Latin', []]]);

  for (const item of items) {
    const { line } = item;
    const result = 'reason' in item ? item.reason : spell(item.word, language);
    if (typeof result === 'string') append(skipped, result, line);
    else append(byScript, result.script, { line, written: result.written, spelling: result.spelling });
  }

  // The sort is stable, so the language's own script wins a tie.
  const [found = [], ...strays] = [...byScript.values()].sort((a, b) => b.length - a.length);
  for (const { line } of strays.flat()) append(skipped, 'other script', line);

  checkForWords(found, skipped);
  checkForHeadingsAlone(found, skipped);
  const mayHaveTitle = shape === 'lines' && startsLikeTitle(found);
  return {
    shape,
    spellings: found.map(({ spelling }) => spelling),
    skipped,
    possibleTitle: mayHaveTitle ? found[0]?.line : undefined,
  };
}

function spell(
  written: string,
  language: string,
): { written: string; spelling: string; script: Script } | Reason {
  // Most words need none of the slower steps below.
  if (written.length <= MAX_WORD_LENGTH && /^[a-z]+$/.test(written)) {
    return { written, spelling: written, script: 'Latin' };
  }
  if (GARBLED.test(written)) return 'garbled';
  if (JOINED.test(written)) return 'joined';
  if (!isLetters(written) || SYMBOL.test(written)) return 'not letters';
  const isLower = written === written.toLowerCase();
  const spelling = (isLower ? written.normalize() : lowerCase(written, language)).replace(SPARE_MARK, '');
  if (spelling.length > MAX_WORD_LENGTH) return 'too long';
  const script = scriptOf(spelling);
  return script ? { written, spelling, script } : 'other script';
}

function checkForWords([first, second]: readonly Found[], skipped: Parsed['skipped']): void {
  if (second) return;
  const others = [...skipped].flatMap(([reason, lines]) => (reason === 'heading' ? [] : lines));
  if (!first) {
    const sample = others[0] ?? skipped.get('heading')?.[0];
    if (!sample) throw new Error(`it is empty. ${ADVICE}`);
    const pair = others.find(({ text }) => /\p{L}\s+\p{L}/u.test(text));
    const cause = pair
      ? `it has several words on a line, as in ${cite(pair)}, which could be columns or a phrase`
      : `no line is a word of 1 to ${MAX_WORD_LENGTH} Latin, Greek or Cyrillic letters. One is ${cite(sample)}`;
    throw new Error(`${cause}. ${ADVICE}`);
  }

  const below = others.filter(({ number = 0 }) => number > (first.line.number ?? 0));
  const isTitle = below.length === others.length || isCapitalised(first.written);
  if (below[0] && isTitle && first.line.text.replace(/[\s,;"]/g, '') === first.written) {
    throw new Error(
      `its only playable line is ${cite(first.line)}, which looks like a title. Lines such as ${cite(below[0])} are not one word. ${ADVICE}`,
    );
  }
}

/** Such as `Animales` and `Colores`, each above phrases such as `el perro`. */
function checkForHeadingsAlone(found: readonly Found[], skipped: Parsed['skipped']): void {
  const phrases = skipped.get('joined')?.filter(({ text }) => /^\s*\p{Ll}/u.test(text)) ?? [];
  if (
    phrases[0] &&
    phrases.length >= 2 * found.length &&
    found.every(({ written }) => isCapitalised(written))
  ) {
    throw new Error(
      `its only playable lines look like titles. Lines such as ${cite(phrases[0])} are not one word. ${ADVICE}`,
    );
  }
}

function startsLikeTitle(found: readonly Found[]): boolean {
  const words = found.map(({ written }) => written);
  return /^words?$/i.test(words[0] ?? '') || loneCapitalised(words) !== undefined;
}

function append<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
