// /homework/ID: what the replies to one homework came to.

/** @param {HTMLElement} main @param {string} id */
export async function showResults(main, id) {
  main.replaceChildren(id);
}
