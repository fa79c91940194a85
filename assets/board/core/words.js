// The board's words in the chosen language. The templates are those of solver/messages.py.

export class Words {
  constructor(catalogues, lang) {
    this.catalogues = catalogues;
    this.lang = lang;
  }

  has(key) {
    return key in this.catalogues[this.lang];
  }

  /** The template's text and values in turn, so that a value may be an element. */
  parts(key, values = {}) {
    const plural = values.count === 1 && this.has(`${key}.one`) ? `${key}.one` : key;
    return this.catalogues[this.lang][plural].split(/\{(.*?)\}/).map((part, index) => {
      if (index % 2 === 0) return part;
      const [name, format] = part.split(":");
      return format === "," ? grouped(values[name]) : values[name];
    });
  }

  say(key, values) {
    return this.parts(key, values).join("");
  }
}

export const grouped = (number) => number.toLocaleString("en-US");

export const place = ([row, col]) => `(${row}, ${col})`;
