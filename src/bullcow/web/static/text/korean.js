// Korean particles, which depend on how the word before them ends. language/grammar.py explains them.

const PARTICLE = /^([”’"')]?)(?:([은이을과])\(([는가를와])\)|\((으|이)\))/;
const L = 8;

/** @param {string} before what fills a slot @param {string} text what follows it in the template */
export function withParticle(before, text) {
  const last = before.replace(/[”’"')\u2069]+$/, "").slice(-1);
  const isDigit = /\d/.test(last);
  if (!isDigit && !/[가-힣]/.test(last)) return text;
  const ofDigit = "178".includes(last) ? L : Number("036".includes(last));
  const final = isDigit ? ofDigit : (last.charCodeAt(0) - "가".charCodeAt(0)) % 28;
  return text.replace(PARTICLE, (_, mark, afterConsonant, afterVowel, optional) => {
    if (!optional) return mark + (final ? afterConsonant : afterVowel);
    return mark + (final && !(optional === "으" && final === L) ? optional : "");
  });
}
