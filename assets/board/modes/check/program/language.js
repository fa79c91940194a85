// Recognising a program's language, in the browser, since the code is not sent until it is run.

const LOOKED_AT = 20_000; // characters

/**
 * The language with the most signs, and how many. With none it is the first, Python.
 * @param {string} source @param {readonly Protocol.LanguageData[]} languages
 */
export function recognise(source, languages) {
  const start = source.slice(0, LOOKED_AT);
  const counts = languages.map(({ signs }) => start.match(new RegExp(signs, "gm"))?.length ?? 0);
  const count = Math.max(...counts);
  return { language: languages[counts.indexOf(count)], count };
}
