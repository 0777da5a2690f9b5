// Word files in many languages and forms.
const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

/** Each word is the only one of its length in its list, and stands beside the keys that spell it. */
export const LISTS = [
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
    file: 'el.tsv',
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
