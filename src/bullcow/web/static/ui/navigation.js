// Moving between places without loading the document. Only this module uses `location` and `history`.
// An address is always written as the server has it. The static site keeps it after "#".
// So does a server for "/open/", whose secrets belong in no log. Its query stays before, for the language.

/** @import { Step } from "./history-step.js" */

import { hasServer } from "../game/client.js";
import { language } from "../text/messages.js";
import { duringVisit, leave, onLeave, unlessLeft } from "../visit.js";

const PREFIX = hasServer ? "" : "#";
// Safari limits how often the history may be written.
const SAVE_SCROLL_AFTER_MS = 300;

/** @type {(isFirst: boolean) => Promise<void>} */
let showPlace;
/** @type {((step: Step) => boolean) | null} */
let showStep = null;
let hasReturned = false;
/** The step being shown, which the browser no longer tells after Back. @type {[Step, string]} */
let shown = [{}, ""];
/** @type {Map<Element, () => void>} */
const closers = new Map();
const openOnes = () => [...closers].filter(([element]) => element.hasAttribute("open"));

/** The address of the place that is open. */
export const here = () =>
  new URL(
    hasServer && !location.hash.startsWith("#/open/")
      ? location.href
      : `${location.origin}/${location.hash.replace(/^#\/?/, "")}${hasServer ? location.search : ""}`,
  );

/** @param {string} address */
export const hrefOf = (address) =>
  hasServer ? address.replace(/^(\/open\/[^?]*)(.*)/, "/$2#$1") : PREFIX + address;

/** Whether the player came by a reload, Back or Forward. */
export const isReturn = () => hasReturned;

/** @returns {Step} */
export const step = () => history.state ?? {};

/** Change this step of the history, and stay. @param {Step} kept @param {string} [address] */
export function replaceStep(kept, address) {
  write("replaceState", { ...step(), ...kept }, address && hrefOf(address));
}

/** Add a step to the history, and stay. @param {Step} kept @param {string} address */
export function addStep(kept, address) {
  saveScroll();
  write("pushState", kept, hrefOf(address));
  if (openOnes().length) doubleStep();
}

/** While the element has the attribute `open`, Back only closes it. @param {Element} element @param {() => void} close */
export function closeOnBack(element, close) {
  closers.set(element, close);
  if (!step().upper) doubleStep();
}

function doubleStep() {
  const [kept, pair] = [step(), Date.now()];
  replaceStep({ lower: pair });
  write("pushState", { ...kept, upper: pair });
}

/** @param {"pushState" | "replaceState"} method @param {Step} kept @param {string} [href] */
function write(method, kept, href) {
  history[method](kept, "", href);
  shown = [kept, location.href];
}

/** @param {(step: Step) => boolean} show says whether this place has shown the step by itself */
export function onBackOrForward(show) {
  showStep = show;
}

/** @param {string} address @param {{ replace?: boolean }} [options] */
export function goTo(address, { replace } = {}) {
  const isHere = here().href === location.origin + address;
  closers.clear();
  if (replace || isHere) replaceStep({ from: undefined }, address);
  else addStep({ from: here().pathname }, address);
  return arrive(false);
}

export const goBack = () => history.back();

export const reload = () => location.reload();

/** @param {typeof showPlace} show draws the place that is open */
export function startNavigation(show) {
  showPlace = show;
  history.scrollRestoration = "manual";
  addEventListener("click", followLink);
  const shownLanguages = [null, language, here().searchParams.get("lang")];
  // An edit after "#" raises this too, with no state.
  addEventListener("popstate", ({ state }) => {
    if (state?.lower && state.lower === shown[0].upper) leaveUpperStep();
    else if (!shownLanguages.includes(here().searchParams.get("lang"))) reload();
    else if (!showStep?.(step())) arrive(state !== null);
  });
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  arrive(load?.type !== "navigate", true);
}

function leaveUpperStep() {
  const open = openOnes();
  write("replaceState", { ...shown[0], lower: 0, upper: 0 }, shown[1]);
  for (const [, close] of open) close();
  if (!open.length) goBack();
}

/** @param {MouseEvent} click */
function followLink(click) {
  const link = /** @type {Element} */ (click.target).closest(
    `a[href^="${PREFIX}/"]:not([target], [download])`,
  );
  const isPlain = !(click.button || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey);
  if (!link || !isPlain || click.defaultPrevented) return;
  click.preventDefault();
  goTo(`${link.getAttribute("href")}`.slice(PREFIX.length));
}

/** @param {boolean} isReturning */
async function arrive(isReturning, isFirst = false) {
  leave();
  [hasReturned, showStep] = [isReturning, null];
  closers.clear();
  // Opening the current address again, as from a bookmark, keeps the last visit's state.
  const { from, upper } = step();
  write("replaceState", isReturning ? step() : { from: isFirst ? undefined : from, upper });
  const { scroll } = step();
  scrollTo(0, 0);
  await unlessLeft(showPlace(isFirst));
  if (scroll) scrollTo(0, scroll);
  let timer = 0;
  const saveSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(saveScroll, SAVE_SCROLL_AFTER_MS);
  };
  addEventListener("scroll", saveSoon, duringVisit());
  onLeave(() => clearTimeout(timer));
}

function saveScroll() {
  replaceStep({ scroll: scrollY });
}
