// Rule 7. In a table of words, a cell gives its headword: `to jump`, `der Tisch, -e` and `¿dónde?` give one word each.
import { isLetters } from '../item.ts';
import { isArticleSomewhere, leadsIn } from '../leads.ts';

const IN_BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
const OTHER_FORMS = /[,;/].*/s;
const PUNCTUATION_AT_ENDS = /^[\s?!¿¡]+|[\s?!¿¡]+$/g;

/** The function that this gives returns a cell as it is, unless exactly one word is left of it. */
export function headwordsIn(language: string): (cell: string) => string {
  const leads = leadsIn(language);
  return (cell) => {
    if (isLetters(cell)) return cell;
    const forms = cell.replace(IN_BRACKETS, '').trim().replace(leads, '');
    const firstForm = forms.replace(OTHER_FORMS, '');
    const word = firstForm.replace(PUNCTUATION_AT_ENDS, '');
    // `el/la estudiante`, in a list that is not known to be Spanish.
    const isCutToArticle = firstForm !== forms && isArticleSomewhere(word);
    return isLetters(word) && !isCutToArticle ? word : cell;
  };
}
