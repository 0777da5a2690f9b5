import { beforeAll, expect, test } from 'vitest';
import { HANGMAN, launch } from '../support/processes.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

/** Each word is the only one of its length in its list, and stands beside the keys that spell it. */
const LISTS = [
  {
    file: 'animales.es.txt',
    text: 'Animales\n1. Ñandú\n2. pingüino\n3. cafe\u0301',
    alphabet: 'abcdefghijklmnñopqrstuvwxyz',
    words: { ñandú: 'ñandu', pingüino: 'pinguino', café: 'cafe' },
  },
  {
    file: 'fr.json',
    text: '["cœur", "garçon", "été"]',
    alphabet: 'aæbcdefghijklmnoœpqrstuvwxyz',
    words: { cœur: 'cœur', garçon: 'garcon', été: 'ete' },
  },
  {
    file: 'nomen.de.dic',
    text: '2\nStraße/N\nBär/PE',
    alphabet: 'abcdefghijklmnopqrsßtuvwxyz',
    words: { straße: 'straße', bär: 'bar' },
  },
  {
    file: 'ord.sv.csv',
    text: 'ord;antal\nblåbär;12\nsmör;7\nidé;3',
    alphabet: `${A_TO_Z}åäö`,
    words: { blåbär: 'blåbär', smör: 'smör', idé: 'ide' },
  },
  {
    file: 'tr.txt',
    text: 'IŞIK, HİKÂYE',
    alphabet: 'abcçdefgğhıijklmnoöpqrsştuüvwxyz',
    words: { ışık: 'ışık', hikâye: 'hikaye' },
  },
  {
    file: 'slova.ru.txt',
    text: Buffer.from('Ёлка\r\nчай', 'utf16le'),
    alphabet: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
    words: { ёлка: 'елка', чай: 'чай' },
  },
  {
    file: 'el.md',
    text: '## Λέξεις\n- γάτα\n- ΦΩΣ',
    alphabet: 'αβγδεζηθικλμνξοπρστυφχψω',
    words: { γάτα: 'γατα', φως: 'φωσ' },
  },
  {
    file: 'uk.csv',
    text: 'Ukrainian;English\nґанок;porch\nїжак;hedgehog',
    alphabet: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
    words: { ґанок: 'ґанок', їжак: 'їжак' },
  },
  { file: 'week-3.txt', text: 'café\npiñata', alphabet: A_TO_Z, words: { café: 'cafe', piñata: 'pinata' } },
].map((one) => ({ ...one, list: one.file.split('.').slice(0, -1).join('-') }));

let api;
beforeAll(async () => {
  const files = LISTS.map(({ file, text }) => wordFile(text, file));
  ({ api } = await launch([...HANGMAN, 'serve', '--state', scratchFolder(), '--dictionary', ...files]));
});

test('offers each file as a list in its language, and starts games on the first', async () => {
  const { lists } = (await api.call('GET', '/api/options')).json;
  expect(lists.map(({ name }) => name)).toEqual(LISTS.map(({ list }) => list));
  expect(lists.map(({ language }) => language)).toEqual([
    'es',
    'fr',
    'de',
    'sv',
    'tr',
    'ru',
    'el',
    'uk',
    'en',
  ]);
  expect((await api.create()).list).toBe('animales-es');
});

test.each(LISTS)(
  '$list is played in its keys, and ends on words with their accents',
  async ({ list, alphabet, words }) => {
    for (const [word, keys] of Object.entries(words)) {
      // Once by the keys, and once by the letters as they are written.
      for (const typed of [keys, word]) {
        const { id } = await api.create({ list, length: word.length });
        const { game } = (await api.play(id, new Set(typed))).at(-1);
        expect(game).toMatchObject({
          status: 'won',
          alphabet,
          word,
          pattern: keys,
          guesses: [...new Set(keys)],
        });
      }
    }
  },
);

test('refuses a letter that the list does not use', async () => {
  const { id } = await api.create({ list: 'slova-ru' });
  const { status, text } = await api.raw.guess(id, 'e');
  expect([status, text]).toEqual([400, expect.stringContaining('invalid_letter')]);
});
