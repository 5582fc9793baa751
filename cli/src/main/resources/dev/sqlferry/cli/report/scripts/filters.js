// A list with a search box and menus, whose state is in the address.

/** Every word must occur. One that ends in a colon and a number is a place, whose line must be the item's. */
function searcher(text, textOf) {
  const tests = text.toLowerCase().split(/\s+/).filter(Boolean).map(word => {
    const [, file, line] = /^(.*):(\d+)$/.exec(word) ?? [];
    const occurs = item => (item.searched ??= textOf(item).toLowerCase()).includes(word);
    const isAt = item => item.path?.toLowerCase().includes(file) && item.line <= line && line <= (item.endLine ?? item.line);
    return line === undefined ? occurs : item => occurs(item) || isAt(item);
  });
  return item => tests.every(test => test(item));
}

/**
 * `menus` are fields of the items. `pinned` are fields that a link can fix, and the reader only clear.
 * `onEnter` takes the items that match when Enter is pressed in the search box.
 */
function filtered({noun, items, menus, pinned = [], textOf, render, onEnter}) {
  const {parameters} = here;
  const count = h("span", {class: "faint", id: "count", role: "status"});
  const results = h("div");
  const values = Object.fromEntries([...menus, ...pinned].map(field => [field, new Set(items.map(item => item[field]))]));
  const isAbsent = field => Boolean(parameters[field]) && !values[field].has(parameters[field]);
  let kept;

  const set = (field, value) => {
    amend({[field]: value, page: ""});
    update();
  };

  const whyEmpty = chosen => {
    const absent = chosen.find(isAbsent);
    return notice(absent ? `No ${noun} in this report has the ${absent} “${parameters[absent]}”.` : `No ${noun} matches.`);
  };

  const pin = field => h("p", {class: "controls"}, `Only the ${field} “${parameters[field]}”`, h("button", {onclick: () => {
    set(field, "");
    search.focus();
  }}, `Any ${field}`));

  function update() {
    const chosen = Object.keys(values).filter(field => parameters[field]);
    const matches = searcher(parameters.text ?? "", textOf);
    kept = items.filter(item => chosen.every(field => item[field] === parameters[field]) && matches(item));
    count.textContent = counted(kept.length, noun);
    refill(results, pinned.filter(field => parameters[field]).map(pin), kept.length > 0 ? paged("page", kept, render) : whyEmpty(chosen));
  }

  const menu = field => h("select", {"aria-label": field, onchange: event => set(field, event.target.value)},
    h("option", {value: ""}, `Any ${field}`),
    isAbsent(field) && h("option", {value: parameters[field], selected: true}, `${parameters[field]} (none)`),
    [...values[field]].sort().map(value => h("option", {value, selected: value === parameters[field]}, value)));

  const search = h("input", {
    type: "search", placeholder: "Search", "aria-label": `Search ${noun}s`, value: parameters.text,
    oninput: event => set("text", event.target.value),
    onkeydown: event => event.key === "Enter" && onEnter?.(kept),
  });
  update();
  return [h("div", {class: "controls"}, search, menus.map(menu), count), results];
}
