// Long lists, of which only one page is in the document. The page's number is in the address.
const LONG_PAGE = 100;
const SHORT_PAGE = 10;

/** `key` names the parameter of the address. The element that is returned has `turnTo`, which takes the index of an item. */
function paged(key, items, render, size = LONG_PAGE) {
  const box = h("div");
  const lastPage = Math.max(1, Math.ceil(items.length / size));
  const within = page => Math.min(Math.max(1, Math.floor(page) || 1), lastPage);
  let shown;

  const turn = page => {
    if (page === shown) return;
    amend({[key]: page === 1 ? "" : page});
    show(page);
  };

  // Reading goes on at the head of the new page, so the focus moves to the same button there.
  const button = (text, page) => h("button", {"aria-disabled": page !== within(page), onclick: () => {
    if (page !== within(page)) return;
    turn(page);
    const head = box.firstChild;
    [...head.children].find(other => other.textContent === text).focus({preventScroll: true});
    if (!isInView(head)) head.scrollIntoView();
  }}, text);

  function show(page) {
    shown = page;
    const [first, last] = [(page - 1) * size, Math.min(page * size, items.length)];
    const pager = () => lastPage > 1 && h("p", {class: "controls pager"}, button("Previous", page - 1), button("Next", page + 1),
      h("span", {class: "faint"}, `${number(first + 1)} to ${number(last)} of ${number(items.length)}`));
    refill(box, pager(), render(items.slice(first, last)), last - first > SHORT_PAGE && pager());
  }

  show(within(Number(here.parameters[key])));
  box.turnTo = index => turn(within(index / size + 1));
  return box;
}
