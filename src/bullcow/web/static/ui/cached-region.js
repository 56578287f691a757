// Redrawing a part of a page without disturbing what is being typed in it.

/** @import { Child } from "./dom.js" */

import { h, setChildren } from "./dom.js";

/** A place on the page that is redrawn only when what it depends on has changed. */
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
