// The words on the page that run off its edge, or are split over two lines. Playwright calls this.
() => {
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    if (!element.checkVisibility() || element.closest(".visually-hidden, textarea, select, bdi")) continue;
    // Spare text that has no room is out of sight on purpose.
    if (element.closest(".spare > *")?.offsetLeft > element.closest(".spare")?.offsetLeft) continue;
    // A phone has a board's heading only for screen readers.
    if (element.closest("h1")?.offsetWidth === 1) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}%]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()];
      const isOutside = boxes.some(
        (box) => box.left < 0 || box.right > document.documentElement.clientWidth + 1,
      );
      if (isOutside || new Set(boxes.map((box) => Math.round(box.top))).size > 1) found.push(word);
    }
  }
  return found;
};
