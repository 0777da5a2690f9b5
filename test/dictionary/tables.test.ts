// Rules 3, 6 and 7 of docs/words.md: a table's header, the column played, and a cell's headword.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENCODINGS } from './encodings.ts';
import { parse } from './parse.ts';

const wordsOf = (text, options) => parse(text, options).spellings.join(' ');
const sheetOf = (cell) => `${cell}\tone\nfirst\ttwo\nlast\tthree`;

describe('a cell gives its headword', () => {
  test.each([
    ['en', 'to jump', 'jump'],
    ['en', 'A ladder', 'ladder'],
    ['en', 'an owl', 'owl'],
    ['en', 'THE RIVER', 'river'],
    ['en', 'climb (v.)', 'climb'],
    ['en', 'colo(u)r', 'color'],
    ['en', 'to swim / swam / swum', 'swim'],
    ['en', 'to (go, come) back; to return', 'back'],
    ['en', 'the', 'the'],
    ['en', 'a (article)', 'a'],
    ['en', 'total', 'total'],
    ['fr', 'chercher [qch]', 'chercher'],
    ['fr', '(se) cacher', 'cacher'],
    ['fr', 'se laver', 'laver'],
    ['fr', 's’asseoir', 'asseoir'],
    ['fr', "l'eau (f)", 'eau'],
    ['fr', 'un / une élève', 'élève'],
    ['fr', 'bonjour !', 'bonjour'],
    ['de', 'sich freuen', 'freuen'],
    ['de', 'der Tisch, -e', 'tisch'],
    ['de', 'der, die Angestellte', 'angestellte'],
    ['de', 'schnell, rasch', 'schnell'],
    ['es', 'el perro (m)', 'perro'],
    ['es', 'el/la estudiante', 'estudiante'],
    ['es', '¿dónde?', 'dónde'],
    ['sv', 'att äta', 'äta'],
    ['nb', 'a\u030a spise', 'spise'],
    ['la', 'salve!', 'salve'],
  ])('in %s, %j is %s', (language, cell, word) => {
    expect(wordsOf(sheetOf(cell), { language })).toBe(`${word} first last`);
  });

  test.each([
    ['en', 'to give up'],
    ['en', 'el/la estudiante'],
    ['en', 'se laver'],
    ['en', '(v.)'],
    ['en', 'climb (v.'],
    ['de', 'Rad fahren'],
    ['es', 'el, la'],
    ['es', 'un/a amigo/a'],
    ['es', '¿qué tal?'],
    ['fr', "aujourd'hui"],
  ])('in %s, %j has none, and is reported', (language, cell) => {
    const { spellings, reasons } = parse(sheetOf(cell), { language });
    expect([spellings, Object.keys(reasons)]).toEqual([['first', 'last'], ['1']]);
  });

  test.each(['apple\n@\nhouse', '1. apple\n2. @\n3. house', 'apple;1\n@;2\nhouse;3'])(
    'but not in a file with one column of words: %j',
    (file) => {
      for (const cell of ['a lot', 'to/too/two', 'climb (v.)']) {
        expect(wordsOf(file.replace('@', cell))).toBe('apple house');
      }
    },
  );

  test.each(['The river', 'Animals (page 12)', 'ANIMALS (wild)', 'Well!'])(
    'nor from the title %j',
    (title) => {
      expect(wordsOf(`dog\tperro\ncat\tgato\n${title}\nhen\tgallina`)).toBe('dog cat hen');
    },
  );
});

test.each(['The Weather - Key Words', 'Animals (Unit 3) - Year 4', 'Unit 3 - Weather'])(
  'the title %j gives no word',
  (title) => {
    expect(wordsOf(`${title}\na cloud - white thing\nrain - wet thing`)).toBe('cloud rain');
  },
);

test('a sheet with capitals throughout has its first row shortened too', () => {
  expect(wordsOf('The Cloud - White Thing\nRain - Wet Thing')).toBe('cloud rain');
});

describe('a header', () => {
  test.each([
    ['#,English,Spanish', '1,dog,perro\n2,cat,gato'],
    ['Topic:,Animals\n,\nEnglish,Spanish', 'dog,perro\ncat,gato'],
    ['Name:,Date:\nEnglish,Spanish', 'dog,perro\ncat,gato'],
    ['Spanish vocabulary - Animals\nEnglish - Spanish', 'dog - perro\ncat - gato'],
    ['English,Spanish 1', 'dog,perro\ncat,gato'],
    ['Word,Spanish example', 'perro,El perro come.\ngato,El gato come.'],
    ['Palabra,Definición en español', 'perro,un animal\ngato,una mascota'],
    ['Word, Sentence', 'perro, Mira, un perro.\nColores (p. 4),\ngato, Hola, gato.'],
  ])('is found in %j, and the Spanish words are played', (top, rows) => {
    expect(wordsOf(`${top}\n${rows}`, { language: 'es' })).toBe('perro gato');
  });

  test.each([
    'English: Spelling\nApple\nHouse\nWater\nTest: Friday',
    'Words - Fruit\n1. Apple\n2. House\n3. Water\n4. Kiwi - bonus word',
    'Word,Score\nApple,1\nHouse,2\nKiwi,absent\nWater,3',
  ])('with one label makes no table of the list %j', (text) => {
    expect(wordsOf(text)).toBe('apple house water');
  });

  test.each([
    'Substantiv,Englisch',
    'Noun,Translation',
    'Latein,Deutsch',
    'Begriff,Englisch',
    'Lemma,Meaning',
    'english word,example sentence',
  ])('%s is skipped and reported', (header) => {
    const { spellings, reasons } = parse(`${header}\ncanis,dog\nfelis,cat`);
    expect([spellings, reasons]).toEqual([['canis', 'felis'], { 1: expect.stringContaining('header') }]);
  });

  test.each([
    'pregunta,question\nperro,dog',
    'Nein,No\nHund,dog',
    'Espalda,Back\nPerro,Dog',
    'ESPALDA,BACK\nPERRO,DOG',
  ])('is not the first row of %j', (text) => {
    expect(parse(text).spellings).toHaveLength(2);
  });

  test('may have a title above it, and only one row below', () => {
    expect(wordsOf('animals\nword,translation\ndog,perro')).toBe('dog');
  });

  test('is in no plain list, wherever a line of labels stands in it', () => {
    const words = ['cat', 'dog', 'bird', 'fish', 'frog'];
    for (const write of [(word) => word, (word) => word[0].toUpperCase() + word.slice(1)]) {
      for (let at = 0; at <= words.length; at++) {
        const { spellings, reasons } = parse(words.toSpliced(at, 0, 'front, back').map(write).join('\n'));
        expect([spellings, Object.keys(reasons)]).toEqual([words, [String(at + 1)]]);
      }
    }
  });

  test.each(['is, it, to, be, so', 'is,it,to', 'question, answer, number, example, word', 'front, back'])(
    'is not the one line %j',
    (line) => expect(parse(line).spellings).toEqual(line.split(/, ?/)),
  );

  test.each(['word,count', 'rank,word,count', '"Word";"Translation"', 'word\tes'])(
    '%j alone is refused',
    (line) => {
      expect(() => parse(line)).toThrow('it has a header or title');
    },
  );

  test.each([
    ['word, sentence', 'cloud peru rain'],
    ['Word, Example sentence', 'cloud peru rain'],
    ['word, notes', 'cloud peru rain'],
    ['word, translation', 'cloud rain'],
  ])('%j says whether a capitalised word with nothing beside it is a word', (header, words) => {
    expect(wordsOf(`${header}\ncloud, The cloud is grey.\nPeru,\nWeather\nrain, It will rain.`)).toBe(words);
  });
});

test('a capitalised word that lacks its translation is a title, though it lacks a note too', () => {
  const sheet = 'word,translation,note\ndog,perro,pet\nBirds,,\nhen,gallina,farm';
  expect(wordsOf(sheet, { column: 1 })).toBe('dog hen');
});

test('a column counts if half of the rows have words in it', () => {
  const sheet = 'dog,perro,pet\nhen,gallina,';
  expect(() => parse(sheet)).toThrow('columns 1, 2 and 3');
  expect(wordsOf(`${sheet}\ncow,vaca,`)).toBe('dog hen cow');
});

describe("the column headed by the list's language", () => {
  test.each(['english,spanish', 'Inglés,Español', 'en,es', 'Englisch,Spanisch', 'English word,Spanish word'])(
    'is played under %s, unless --column says otherwise',
    (header) => {
      const text = `${header}\ndog,el perro\ncat,gato`;
      expect(wordsOf(text, { language: 'es' })).toBe('perro gato');
      expect(wordsOf(text, { language: 'es', column: 1 })).toBe('dog cat');
    },
  );

  test('is chosen among three, but not if two have that name', () => {
    const rows = '\ndog,perro,chien\ncat,gato,chat';
    expect(wordsOf(`English,Spanish,French${rows}`, { language: 'fr' })).toBe('chien chat');
    expect(() => parse(`English,French,French${rows}`, { language: 'fr' })).toThrow('--column');
  });

  test('is not looked for in a file with no language code', () => {
    expect(wordsOf('spanish,english\nperro,dog\ngato,cat')).toBe('perro gato');
  });
});

test('any sheet gives its headwords, however it is dressed and saved', () => {
  const word = fc.string({ unit: fc.constantFrom(...'bcdfgñé'), minLength: 3, maxLength: 9 });
  const entry = fc.record({
    word,
    before: fc.constantFrom('', '', 'el ', 'La ', 'el/la ', 'se ', '(se) ', '¡'),
    after: fc.constantFrom('', '', ' (m)', ' [fig.]', ', -es', ' / otro', '; otro', '!'),
  });
  const saving = fc.record({
    separator: fc.constantFrom(',', ';', '\t'),
    titles: fc.constantFrom([], ['Unidad 3'], ['Animales', ''], ['animales']),
    header: fc.constantFrom(['English', 'Spanish'], ['inglés', 'español']),
    gap: fc.constantFrom('\n', '\r\n', '\n\n'),
    inCapitals: fc.boolean(),
    encoding: fc.constantFrom('UTF-8', 'UTF-8 with a mark', 'UTF-16LE with a mark'),
  });

  fc.assert(
    fc.property(fc.array(entry, { minLength: 2 }), saving, (entries, how) => {
      const quoted = (cell) => (cell.includes(how.separator) ? `"${cell}"` : cell);
      const rows = entries.map(({ before, word, after }) => ['the thing', before + word + after]);
      const lines = [...how.titles.map((title) => [title, '']), how.header, ...rows];
      const text = lines.map((cells) => cells.map(quoted).join(how.separator)).join(how.gap);
      const file = ENCODINGS[how.encoding](how.inCapitals ? text.toUpperCase() : text);
      expect(parse(file, { language: 'es' }).spellings).toEqual(entries.map(({ word }) => word));
    }),
    { seed: 25, numRuns: 300 },
  );
});
