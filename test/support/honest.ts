/** What an honest host, thinking of `word`, would show after these guesses. */
export function honestView(word, guesses) {
  return {
    pattern: [...word].map((letter) => (guesses.includes(letter) ? letter : '_')).join(''),
    incorrect: guesses.filter((letter) => !word.includes(letter)).sort(),
  };
}

/** Words that would make a player wonder. */
export const GIVE_AWAY =
  /evil|cheat|rigg|trick|cruel|famil(y|ies)|candidate|remaining|opponent|adversar|bucket|partition|seed|lookahead|largest|secret|dodg|swap|commit/i;
