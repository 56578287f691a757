// Runs before a page's own scripts. It logs each text with plain letters that the page ever shows or speaks.

const ATTRIBUTES = ["aria-label", "aria-description", "title", "placeholder", "alt", "label", "content"];
const reported = new Set();

function report(text, element) {
  const exempt = element.closest('[lang]:not(html), script, noscript, meta:not([name="description"])');
  if (exempt || !/[A-Za-z]/.test(text ?? "") || reported.has(text)) return;
  reported.add(text);
  console.debug(text);
}

function inspect(node) {
  if (node instanceof Text && node.parentElement) report(node.data, node.parentElement);
  if (!(node instanceof Element)) return;
  for (const name of ATTRIBUTES) report(node.getAttribute(name), node);
  if (node.readOnly) report(node.value, node);
  node.childNodes.forEach(inspect);
}

new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes)
    (type === "childList" ? addedNodes : [target]).forEach(inspect);
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });

// Intl writes the pseudo-language as English. Russian takes its place, so that a date or a unit
// has plain letters only if it was formatted without the page's locale.
for (const [prototype, name] of [
  [Date.prototype, "toLocaleDateString"],
  [Number.prototype, "toLocaleString"],
]) {
  const original = prototype[name];
  prototype[name] = function (locale, options) {
    return original.call(this, locale === "en-XA" ? "ru" : locale, options);
  };
}
