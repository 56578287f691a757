// Lists what a board should always show, and does not.
() => {
  const isInView = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, ys] = [(left + right) / 2, [top + 2, bottom - 2]];
    return right <= innerWidth && ys.every((y) => element.contains(document.elementFromPoint(x, y)));
  };
  const parts = [".rows tbody tr:last-child", ".entry input", ".keypad", ".actions"];
  const missing = parts.filter((part) => {
    const element = document.querySelector(`.screen ${part}`);
    const mayBePutAway = part !== parts[0] && !element?.offsetHeight;
    return element && !mayBePutAway && !isInView(element);
  });
  const { scrollHeight, scrollWidth } = document.documentElement;
  if (scrollHeight > innerHeight || scrollWidth > innerWidth) missing.push("the page scrolls");
  if (!document.querySelector(".screen")) missing.push("there is no board");
  return missing;
};
