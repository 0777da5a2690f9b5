// Files with several columns of words: the header, the column played, and a cell's headword.
import { describe, expect, test } from 'vitest';
import { madeUpWords } from '../support/words.ts';
import { parse, wordsOf } from './parse.ts';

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
    ['de', 'das Ei, -er', 'ei'],
    ['de', 'Ei, -er', 'ei'],
    ['en', 'to die / died', 'die'],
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

  test.each(['The river', 'Animals (page 12)', 'ANIMALS (wild)', 'ANIMALS', 'Well!', 'Unit 4\tBirds'])(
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

test.each(['Hund (m),Dog', 'Der Hund,Dog'])('the first row %j is no title, for all its capitals', (row) => {
  expect(wordsOf(`${row}\nlaufen,to run\nschnell,quick`, { language: 'de' })).toBe('hund laufen schnell');
});

test.each(['correrrun, jog', 'el perrodog', 'to jump'])(
  '%j lacks the separator, and is not shortened',
  (line) => {
    const { spellings, reasons } = parse(`nube\tcloud\n${line}\nsol\tsun`, { language: 'es' });
    expect([spellings, Object.keys(reasons)]).toEqual([['nube', 'sol'], ['2']]);
  },
);

describe('a header', () => {
  test.each([
    ['#,English,Spanish', '1,dog,perro\n2,cat,gato'],
    ['Topic:,Animals\n,\nEnglish,Spanish', 'dog,perro\ncat,gato'],
    ['Name:,Date:\nEnglish,Spanish', 'dog,perro\ncat,gato'],
    ['Spanish vocabulary - Animals\nEnglish - Spanish', 'dog - perro\ncat - gato'],
    ['Spanish vocabulary - Animals\nWord - Translation', 'perro - dog\ngato - cat'],
    ['Spanish - Vocabulary\nEnglish - Spanish', 'dog - perro\ncat - gato'],
    ['TOPIC;WORDS\nINGLÉS;ESPAÑOL', 'DOG;PERRO\nCAT;GATO'],
    ['Animals,Farm\nWord,Translation', 'perro,dog\ngato,cat'],
    ['animales,granja\npalabra,significado', 'perro,dog\ngato,cat'],
    ['Animals,Farm\nFront,Back', 'perro,dog\ngato,cat'],
    ['pista,palabra', 'animal,perro\nmascota,gato'],
    ['Clue,Answer', 'animal,perro\nmascota,gato'],
    ['Spanish - Vocabulary\nWord - Meaning', 'perro - dog\ngato - cat'],
    ['Term,Spelling word,Definition', '1,perro,a dog\n2,gato,a cat'],
    ['palabra,pista', 'perro,animal\ngato,mascota'],
    ['Term,Word,Translation', '1,perro,dog\n2,gato,cat'],
    ['Animals, wild\nEnglish,Spanish', 'dog,perro\ncat,gato'],
    ['Nr.\tSpanish\tEnglish', '1.\tperro\tdog\n2.\tgato\tcat'],
    ['English\tSpanish\tNotes', '1.\tdog\tperro\n2.\tcat\tgato'],
    ['leccion,ingles,espanol', '1,dog,perro\n1,cat,gato'],
    ['Spanish,English', 'perro,dog\n\nESPAÑOL,INGLÉS\ngato,cat'],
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
    'es,en',
    'Polski,Angielski',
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
    'Rücken,Back\nlaufen,to run\nschnell,quick',
    'Notiz,Note\nKopf,Head\nlaufen,to run',
    'Inglés,English\nperro,dog',
    'perro,dog\npalabra,word',
    'Perro,Dog\nPalabra,Word\nGato,Cat',
    'run,verb\nword,noun\nhappy,adjective',
    'big,small\nQuestion,Answer\nhot,cold\nup,down',
    'big,large\nhint,clue\nfast,quick',
  ])('is no row of %j', (text) => expect(parse(text).reasons).toEqual({}));

  test.each(['word,hint', 'Word,Clue', 'mot,indice', 'Wort,Hinweis', 'слово,подсказка'])(
    '%s makes a table, though most words have no hint',
    (header) => {
      const sheet = `${header}\nhouse,a home\napple,a fruit\nwater,\nbread,\nchair,`;
      expect(wordsOf(sheet)).toBe('house apple water bread chair');
    },
  );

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
  expect(() => parse(sheet)).toThrow('3 columns');
  expect(wordsOf(`${sheet}\ncow,vaca,`)).toBe('dog hen cow');
});

test('--column counts as a spreadsheet does, and must name a column of words', () => {
  const text = '1,casa,house,maison\n2,gato,cat,chat';
  expect(wordsOf(text, { column: 4 })).toBe('maison chat');
  for (const column of [1, 5]) expect(() => parse(text, { column })).toThrow('such as --column 2');
});

test('--column leaves a file of one column as it is', () => {
  expect(wordsOf('apple,12\nhouse,3', { column: 2 })).toBe('apple house');
});

test.each([
  ['es', 'Spanish,English\n,dog\n,girl', 'its column "Spanish" is empty'],
  ['es', 'ANIMALS\nSPANISH,ENGLISH\n,DOG\n,HEN', 'its column "SPANISH" is empty'],
  ['es', 'ANIMALS\nENGLISH,SPANISH\nDOG,\nHEN,', 'its column "SPANISH" is empty'],
  ['es', 'Word,Translation\n,dog\n,girl', 'its column "Word" is empty'],
  [undefined, 'word,translation\n,casa\n,perro', 'its column "word" is empty'],
  [undefined, 'Term,Word,Translation\n1,,casa\n1,,perro', 'its column "Word" is empty'],
  ['es', 'English,French,Spanish\ndog,chien,\ncat,chat,', 'its column "Spanish" is empty'],
  ['es', 'Spanish,English\nnube,cloud\nEnglish,Spanish\ndog,perro', 'change places at "English,Spanish"'],
  ['es', 'English,French\ndog,chien', /not seem to be Spanish.* correct the language's code/],
  ['es', 'to run,correr\ndog,perro\ncat,gato', /not seem to be Spanish.* --column 2/],
  ['ru', 'dog,собака\ncat,кошка', /not seem to be Russian.* --column 2/],
  ['en', 'Week 1,apple\nWeek 2,house', /no line is a word.* --column 2/],
  ['en', 'Word,Meaning,Word,Meaning\nbig,large,fast,quick\nsad,glum,shut,closed', '4 columns'],
])('in %s, %j is refused rather than played wrongly', (language, text, cause) => {
  expect(() => parse(text, { language })).toThrow(cause);
});

test('a translation does not stand in for a missing word', () => {
  expect(wordsOf('Spanish,English\nnube,\n,dog\nsol,', { language: 'es' })).toBe('nube sol');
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

describe('the column headed "word"', () => {
  test.each([
    ['en', 'Category,Word\nAnimals,tiger\nFruit,lemon'],
    ['en', 'word,hint,category\ntiger,striped cat,Animals\nlemon,sour,Fruit'],
    [
      'en',
      'Term,Topic,Hint,Words,Colour\nAutumn,Animals,striped,tiger,orange\nSpring,Fruit,sour,lemon,yellow',
    ],
    ['en', 'word,kind\ntiger,animal\nlemon,fruit'],
    ['en', 'Translation,Word\ntigre,tiger\nlimón,lemon'],
    ['en', 'Category,Word\nMusic,mp3\nAnimals,tiger\nFruit,lemon'],
    ['en', 'Category,Word\nAll sorts,Tiger\n,Lemon'],
    ['en', 'No.\tWord\tNotes\n1.\ttiger\t\n2.\tlemon\t'],
    ['pt', 'palavra;tema\ntiger;Animais\nlemon;Frutas'],
    ['de', 'Kategorie;Wort\nTiere;Tiger\nObst;Lemon'],
    ['es', 'CATEGORIAS,PALABRAS\nANIMALES,TIGER\nFRUTAS,LEMON'],
  ])('is played in %s, from %j', (language, text) => expect(wordsOf(text, { language })).toBe('tiger lemon'));

  test.each([
    ['en', 'Animals - Vocabulary'],
    ['en', 'Category,Term'],
    ['en', 'French,Word'],
    ['en', 'fr,Word'],
    ['es', 'Palabras,Words'],
    ['es', 'Voces,Words'],
    ['es', 'Translation,Word'],
    ['es', 'Translations,Word'],
    ['es', 'Noun,Word'],
    ['en', 'Level 1 - Vocabulary'],
    ['en', 'Term 2 - Words'],
    ['en', 'Topic:,Vocabulary'],
    ['es', 'Tema 1 - Palabras'],
    ['es', 'Tema 1 - Español'],
    ['es', 'Traducción,Palabra'],
  ])('does not outrank the first of two in %s, under %s', (language, header) => {
    const [separator] = header.match(/,| - /);
    const text = `${header}\ntiger${separator}animal\nlemon${separator}fruit`;
    expect(wordsOf(text, { name: language === 'en' ? 'a.txt' : 'a.es.txt' })).toBe('tiger lemon');
  });

  test("gives way to the list's language, and to --column", () => {
    const text = 'Word,Spanish\ndog,perro\ncat,gato';
    expect([wordsOf(text, { language: 'es' }), wordsOf(text, { column: 2 })]).toEqual([
      'perro gato',
      'perro gato',
    ]);
  });

  test('is not one that counts words', () => {
    expect(wordsOf('Topic,Words\nanimals,12\nfruit,9')).toBe('animals fruit');
  });

  test('`term` makes no header by itself, and is played beside a hint', () => {
    expect(wordsOf('term,trimestre\nyear,año')).toBe('term year');
    expect(wordsOf('Hint,Term\nstriped,tiger\nsour,lemon')).toBe('tiger lemon');
  });

  test.each([
    ['en', 'Category,Word\nAnimals,\nFruit,', 'its column "Word" is empty'],
    ['es', 'Word,Translation,Topic\ndog,perro,pets\ncat,gato,pets', '3 columns'],
  ])('in %s, %j is refused', (language, text, cause) =>
    expect(() => parse(text, { language })).toThrow(cause),
  );
});

test.each([
  [',', 'note'],
  [';', '"note"'],
  ['\t', '7'],
])('a table parted by %j, of cells like %s, may have 100 columns that are not empty', (separator, cell) => {
  const tableOf = (width, empty = 0) => {
    const lineOf = (word, rest) =>
      [word, ...Array(width - 1).fill(rest), ...Array(empty).fill('')].join(separator);
    return [lineOf('word', 'note'), lineOf('tiger', cell), lineOf('lemon', cell)].join('\n');
  };
  expect([wordsOf(tableOf(100)), wordsOf(tableOf(100, 50))]).toEqual(['tiger lemon', 'tiger lemon']);
  expect(() => parse(tableOf(101))).toThrow(/over 100 columns.*\(line 1\)/);
});

test('a long ruler is not taken for too many columns', () => {
  expect(wordsOf(`cat - pet\n${'='.repeat(120)} Part two\nhen - bird`)).toBe('cat hen');
});

describe('a column that repeats itself', () => {
  test.each([
    ['de', 'Artikel,Nomen\nder,Hund\ndie,Katze\nder,Tisch\ndie,Maus', 'hund katze tisch maus'],
    ['en', 'Subject,Word\nMaths,angle\nArt,brush\nmaths,cube\nArt,clay', 'angle brush cube clay'],
    ['en', 'Revision\nMaths,angle\nArt,brush\nMaths,cube\nArt,clay', 'angle brush cube clay'],
    ['en', 'Subject,Word\nMaths,Angle\n,Cube\nArt,Brush\n,Clay', 'angle cube brush clay'],
    ['en', 'Café,tea\nCafe\u0301,cake\nArt,brush\nArt.,clay', 'tea cake brush clay'],
    ['en', 'Week 1,apple\nWeek 1,house', 'apple house'],
    ['en', 'Verb,Run\nPet,Cat\nPet,Dog\nPet,Hen', 'run cat dog hen'],
    ['en', 'Week\u00a01,apple\nWeek\u00a01,house', 'apple house'],
    ['en', 'Grammar,noun\nGrammar,comma\nArt,brush\nArt,clay\nArt,glue', 'noun comma brush clay glue'],
  ])('gives way to the second in %s, in any letter case of %j', (language, text, words) => {
    for (const written of [text, text.toUpperCase(), text.toLowerCase()]) {
      expect(wordsOf(written, { language })).toBe(words);
    }
  });

  test.each([
    ['it has more than half as many cells', 'banco,bank\nbanco,bench\nsol,sun', {}],
    ['the second cannot be played', 'banco,it lends money\nbanco,you sit on it', {}],
    ['the second is in another language', 'Cosa,English\nbanco,bank\nbanco,bench', {}],
    ['it is headed by the language', 'Spanish,English\nbanco,bank\nbanco,bench', {}],
    [
      'it is headed by a language that the name lacks',
      'Spanish,English\nbanco,bank\nbanco,bench',
      { name: 'a.csv' },
    ],
    ['it is headed "word"', 'Word,Translation\nbanco,bank\nbanco,bench', {}],
    ['it is headed "term"', 'Term,Definition\nbanco,bank\nbanco,bench', {}],
    ['the second is headed as clues', 'Answer,Clue\nbanco,bank\nbanco,bench', {}],
    ['it is asked for', 'banco,bank\nbanco,bench', { column: 1 }],
  ])('is played if %s', (_name, text, options) => {
    expect(wordsOf(text, { language: 'es', ...options })).toMatch(/^banco banco/);
  });

  test.each([
    [100, 2],
    [101, 1],
  ])('and has %i different cells leaves column %i to be played', (count, column) => {
    const rows = madeUpWords(count, 6).flatMap((verb) => ['s', 'ed'].map((ending) => [verb, verb + ending]));
    expect(parse(rows.join('\n')).spellings).toEqual(rows.map((cells) => cells[column - 1]));
  });
});

describe('the first column is still played', () => {
  test.each([
    ['beside one headed as a part of speech', 'Front,Noun\nperro,dog\ngato,cat', 'perro gato'],
    ['beside parts of speech', 'answer,noun\nrun,verb\nhouse,noun', 'run house'],
    ['if its articles are the words to learn', 'el,the\nla,the\nlos,the', 'el la los'],
    ['if only some of it is articles', 'el,the\nun,a\ncon,with', 'el un con'],
  ])('%s', (_name, text, words) => expect(wordsOf(text, { language: 'es' })).toBe(words));
});

test.each([
  ['Topic: Vocabulary', ': ', 'perro gato'],
  ['Category - Words', ' - ', 'perro gato'],
  ['THEMA = VOKABELN', ' = ', 'perro gato'],
  ['Topic: Spanish', ': ', 'perro gato'],
  ['Category,Word', ',', 'dog cat'],
  ['Definition - Word', ' - ', 'dog cat'],
])(
  'above two columns that do not repeat, %j is a title only if it is a typed category',
  (top, separator, words) => {
    expect(wordsOf(`${top}\nperro${separator}dog\ngato${separator}cat`, { language: 'es' })).toBe(words);
  },
);

describe('a row with more cells than its header', () => {
  test.each([
    'Category,Words\nFruit,apple\nAnimals,cat,dog,horse',
    'Category,Words,,\nFruit,apple,,\nAnimals,cat,dog,horse',
    'Subject;Vocabulary\nFruit;apple\nAnimals;cat;dog;horse',
    'Topic: Words\nFruit: apple\nAnimals: cat, dog, horse',
    'Topic - Words\nFruit - apple\nAnimals - cat - dog - horse',
  ])('is refused if they are more words: %j', (text) => {
    expect(() => parse(text)).toThrow(/"Animals.*horse" \(line 3\).* put one word on each line/);
  });

  test.each([
    'Word,Clue\ntiger,big, striped\nlemon,sour',
    'Category,Word\nAnimals,tiger,it has stripes\nFruit,lemon',
    'English,Word\ntiger,tigre,tigresa\nlemon,limón',
    'Definition,Word\nstriped,tiger\nsour,lemon\nwet,ice cream\nhot,hot dog,easy',
    'Number,Word\n1,tiger,hard\n2,lemon\n3,ice cream\n4,hot dog',
    'Category,Word,Notes\nAnimals,tiger,hard\nFruit,lemon,easy',
    'Things - Vocabulary\ntiger - big - striped\nlemon - small - sour',
  ])('is played otherwise: %j', (text) => expect(wordsOf(text)).toBe('tiger lemon'));
});

test.each([
  'r Tisch, -e;table\ne Lampe;lamp\ns Fenster;window',
  'r Tisch, -e\ne Lampe, -n\ns Fenster, -',
  'r Tisch, -e\ne Lampe\ns Fenster',
])("a textbook's short articles are dropped from %j", (text) => {
  expect(wordsOf(text, { language: 'de' })).toBe('tisch lampe fenster');
});

test.each([
  ['captions above a list', 'Name:,Anna\nDate:,Monday\n,apple\n,house\n,water', 'apple house water'],
  ['stray tabs', 'apple\n\thouse\nwater\n\tbread', 'apple house water bread'],
  ['numbers in some', '1,apple\nhouse,\n2,water\nbread,\n3,egg', 'apple house water bread egg'],
  ['small groups', 'Pets,dog\n,cat\nFood,fig\n,egg\nSport,ball', 'dog cat fig egg ball'],
  [
    'few of them',
    'dog,Hund\n,Rüde\ncat,Katze\n,Kater\nhen,Huhn\ncow,Kuh\nowl,Eule\nfox,Fuchs\nbee,Biene',
    'dog cat hen cow owl fox bee',
  ],
  ['a title for each group', 'Unit 3,Pets\n,dog\n,cat\nUnit 4,Food\n,fig\n,egg', 'dog cat fig egg'],
  ['a label among its words', 'Grammar,noun\n,verb\n,comma\nArt,brush\n,clay', 'noun verb comma brush clay'],
  ['a week for each group', 'Week 1,apple\n,house\n,water\nWeek 2,dog\n,cat', 'apple house water dog cat'],
  ['an empty column before it', ',Pets,dog\n,,cat\n,,hen\n,Food,fig\n,,egg', 'dog cat hen fig egg'],
])('a sheet with empty first cells and %s gives its words', (_name, text, words) => {
  expect(wordsOf(text)).toBe(words);
});
