/** @import { Child } from "./dom.js" */

import { h, setChildren } from "./dom.js";

/** A part of the page that is redrawn only when its state changes, so that typing in it is not disturbed. */
export class CachedRegion {
  #drawnState = "";

  /** @param {HTMLElement} [element] */
  constructor(element = h("div")) {
    this.element = element;
  }

  /**
   * @param {unknown} state
   * @param {() => Child | Child[]} draw
   */
  show(state, draw) {
    const key = JSON.stringify([state]);
    if (key !== this.#drawnState) setChildren(this.element, draw());
    this.#drawnState = key;
  }
}
