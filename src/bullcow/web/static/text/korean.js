// Korean particles, which depend on how the word before them ends. language/grammar.py explains them.

const PARTICLE = /^([”’"')]?)(?:([은이을과])\(([는가를와])\)|\((으|이)\))/;
const READ_BY_NAME = /(?:\d|(?:^|\P{L})[a-z])$/u;
const L = 8;

/** @param {string} before what fills a slot @param {string} text what follows it in the template */
export function withParticle(before, text) {
  const end = before.replace(/[”’"')\u2069]+$/, "").toLowerCase();
  const last = end.slice(-1);
  const isReadByName = READ_BY_NAME.test(end);
  if (!isReadByName && !/[가-힣]/.test(last)) return text;
  const ofName = "178lr".includes(last) ? L : Number("036mn".includes(last));
  const final = isReadByName ? ofName : (last.charCodeAt(0) - "가".charCodeAt(0)) % 28;
  return text.replace(PARTICLE, (_, mark, afterConsonant, afterVowel, optional) => {
    if (!optional) return mark + (final ? afterConsonant : afterVowel);
    return mark + (final && !(optional === "으" && final === L) ? optional : "");
  });
}
