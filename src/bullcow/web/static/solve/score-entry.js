// A score while it is being entered: a text for each of its counts, and which of them the next digit goes to.

const MAX_TYPED = 2;

export class ScoreEntry {
  /** The latest keys as they were typed, kept in case a letter follows, as in 1A2B. */
  typed = "";

  /** @param {string[]} texts one for each count; empty where there is none yet */
  constructor(texts) {
    this.texts = texts;
    /** Past the last count, the next digit starts a new score. */
    this.next = texts.length;
  }

  /**
   * @param {string} digit of any script
   * @returns {number} the count that it went to
   */
  type(digit) {
    if (this.next === this.texts.length) {
      this.texts = this.texts.map(() => "");
      this.next = 0;
      this.typed = "";
    }
    this.typed += digit;
    const index = this.next;
    // A lone count takes two digits: it may be 10, and "40" must not pass for 0.
    const width = MAX_TYPED / this.texts.length;
    const kept = this.texts[index].length < width ? this.texts[index] : "";
    this.texts[index] = kept + valueOfDigit(digit);
    if (this.texts[index].length === width) this.next++;
    return index;
  }

  /** @param {string} separator such as a space or a comma */
  typeSeparator(separator) {
    this.typed += separator;
  }

  /** @returns {number} the count that lost its last digit */
  erase() {
    this.typed = this.typed.replace(/\p{Nd}\P{Nd}*$/u, "");
    this.next = Math.max(0, this.texts.map(Boolean).lastIndexOf(true));
    this.texts[this.next] = this.texts[this.next].slice(0, -1);
    return this.next;
  }

  /**
   * Set a count that the player pressed. Typing goes on with a missing count, or else the next one.
   * @param {number} index @param {string} text
   */
  choose(index, text) {
    this.typed = "";
    this.texts[index] = text;
    this.next = this.texts.includes("") ? this.texts.indexOf("") : index + 1;
  }

  /**
   * The player has moved to a count, so the next digit replaces it.
   * @param {number} index
   * @param {string} firstLabel names a first count that was just typed, in case the second gets a label
   */
  moveTo(index, firstLabel) {
    const continues = this.typed && index === 1 && this.next === 1;
    this.startOver();
    if (continues) this.typed = `${this.texts[0]} ${firstLabel} `;
    if (this.texts.length > 1) this.next = index;
  }

  /** The counts stay in sight, but whatever is typed next is a whole new score. */
  startOver() {
    this.typed = "";
    this.next = this.texts.length;
  }
}

/** Unicode keeps each script's digits in a run of ten, from its zero. @param {string} digit */
function valueOfDigit(digit) {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return before % 10;
}
