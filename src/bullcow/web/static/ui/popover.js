import { duringVisit } from "../visit.js";

/**
 * Close an open menu or panel on Escape, and when a press or the focus goes elsewhere.
 * @param {HTMLElement} opener
 * @param {HTMLElement} panel
 * @param {() => void} close
 * @param {AddEventListenerOptions} [options]
 */
export function closeWhenLeft(opener, panel, close, options = duringVisit()) {
  /** @param {Event} event */
  const onMove = ({ target }) => {
    if (![opener, panel].some((part) => target instanceof Node && part.contains(target))) close();
  };
  /** @param {KeyboardEvent} event */
  const onKey = ({ key }) => {
    if (key !== "Escape") return;
    if (panel.contains(document.activeElement)) opener.focus();
    close();
  };
  addEventListener("pointerdown", onMove, options);
  addEventListener("focusin", onMove, options);
  addEventListener("keydown", onKey, options);
}
