// Lists what is wrong with the text on the screen. It is told whether the language is the stretched one.
(stretched) => {
  const flaws = new Set();
  const slack = 1.5;
  const front = document.querySelector("dialog[open]") ?? document.body;
  const ancestors = (part) => (part ? [part, ...(part === front ? [] : ancestors(part.parentElement))] : []);

  function textNodes(root) {
    const all = [root, ...root.querySelectorAll("*")].flatMap((part) => [...part.childNodes]);
    return all.filter((node) => node instanceof Text && node.data.trim());
  }

  /** A box for each line, less the blank above and below the letters. */
  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((box) => box.width > 0).map(({ left, right, top, bottom, height }) =>
      ({ left, right, top: top + height / 4, bottom: bottom - height / 4 }));
  }

  const outSideways = (a, b) => a.left < b.left - slack || a.right > b.right + slack;
  const outUpright = (a, b) => a.top < b.top - slack || a.bottom > b.bottom + slack;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;

  /** Checks a line against each box round it, and says whether it is in sight. */
  function checkLine(node, line) {
    let scrolls = false;
    let inSight = true;
    for (const part of ancestors(node.parentElement)) {
      const style = getComputedStyle(part);
      const box = part.getBoundingClientRect();
      const painted = style.borderLeftWidth !== "0px" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      // A board has to fit the stage, though other screens may scroll.
      scrolls ||= style.overflowY === "auto" && !(part.id === "stage" && node.parentElement.closest(".board"));
      const out = outSideways(line, box) || (!scrolls && outUpright(line, box));
      if (out && style.overflowX !== "visible") flaws.add(`cut: ${node.data}`);
      else if (out && painted) flaws.add(`overflows: ${node.data}`);
      if (style.overflowY !== "visible" && outUpright(line, box)) inSight = false;
    }
    return inSight;
  }

  function checkWords(node) {
    for (const { 0: word, index } of node.data.matchAll(/\p{Script=Latin}+/gu)) {
      if (linesOf(node, index, index + word.length).length > 1) flaws.add(`broken: ${word}`);
    }
  }

  function checkField(field) {
    const style = getComputedStyle(field);
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: style.font });
    const arrow = field.options && style.appearance !== "none" ? 18 : 0;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
    for (const text of field.options ? [...field.options].map((option) => option.text) : [field.placeholder]) {
      if (pen.measureText(text).width > room + slack) flaws.add(`cut: ${text}`);
    }
  }

  // The route slides past its window, and a link or the line under a table's title ends in dots when it must.
  const leftOut = ".unseen, .route, [data-phase] #subtitle, .to-copy, #link[data-state=online], option";
  const shown = textNodes(front).filter(({ parentElement: part }) =>
    part.checkVisibility({ visibilityProperty: true }) && !part.closest(leftOut));
  const lines = shown.flatMap((node) => linesOf(node).filter((line) => checkLine(node, line)).map((line) => ({ node, line })));
  for (const [i, a] of lines.entries()) {
    const other = lines.slice(0, i).find((b) => b.node !== a.node && meet(a.line, b.line));
    if (other) flaws.add(`overlaps: ${a.node.data} and ${other.node.data}`);
  }
  shown.forEach(checkWords);
  [...front.querySelectorAll("select:not(header *), [placeholder]")].filter((f) => f.checkVisibility()).forEach(checkField);

  // Hidden text counts here too. The tests' names have no small vowels. A language is listed under its own name.
  const texts = textNodes(document.body).filter((node) => !node.parentElement.closest("#table-link, #menu-link, #language, #chair-language :not(:first-child), time"));
  const labels = [...document.querySelectorAll("[aria-label], [placeholder], [alt], [title]")]
    .flatMap((part) => [part.ariaLabel, part.placeholder, part.alt, part.title]);
  for (const text of [document.title, ...texts.map((node) => node.data), ...labels].filter(Boolean)) {
    if (stretched && /[aeiou]/.test(text)) flaws.add(`no message: ${text}`);
    if (!stretched && /àà|éé|ïï|öö/.test(text)) flaws.add(`another screen's language: ${text}`);
    if (/undefined|NaN|%[d[]/.test(text)) flaws.add(`a slot is not filled: ${text}`);
  }
  return [...flaws];
}
