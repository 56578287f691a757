// What opening a pupil's reply shows.

/** @param {HTMLElement} main @param {string} link */
export async function show(main, link) {
  main.replaceChildren(link);
}
