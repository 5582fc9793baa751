// The list of objects and jobs, and one of them with what it needs and what needs it.
const degree = object => object.needs.length + object.neededBy.length;
const openObject = object => { location.hash = address("graph", objectParameters(object)); };

function objectRows(page) {
  return table(["Status", "Kind", "Needs", "Needed by", "Name"], page.map(object => [
    status(object.status), object.kind, object.needs.length, object.neededBy.length, objectLink(object),
  ]), "stacked");
}

function objectList() {
  return {title: "Dependencies", content: card("", "Objects and jobs, the most connected first", filtered({
    noun: "object", items: data.objects.toSorted((a, b) => degree(b) - degree(a)), menus: ["status", "kind"], pinned: ["name"],
    textOf: titleOf, render: objectRows, onEnter: matches => matches.length === 1 && openObject(matches[0]),
  }))};
}

function edgeList(key, title, edges, end) {
  const rows = page => table(["Use", "Name", "Kind", "Status"], page.map(edge => [edge.use, objectLink(edge[end]), edge[end].kind, status(edge[end].status)]), key);
  return card("half", `${title}: ${number(edges.length)}`, edges.length === 0 ? faint("Nothing.") : paged(key, edges, rows, 2 * SHORT_PAGE));
}

function unitList(title, items) {
  return card("", `${title}: ${number(items.length)}`, paged("units", items, unitRows, 2 * SHORT_PAGE));
}

function objectView(object) {
  const {element, centre} = drawing(object);
  const gravest = object.units.find(unit => unit.status === object.status);
  const search = h("input", {type: "search", placeholder: "Find another", "aria-label": "Search objects", onkeydown: event => {
    if (event.key !== "Enter") return;
    const matches = data.objects.filter(searcher(event.target.value, titleOf));
    if (matches.length === 1) openObject(matches[0]);
    else location.hash = address("graph", {text: event.target.value.trim()});
  }});
  return {title: object.name, onShown: centre, content: [
    card("", titleOf(object),
      h("div", {class: "controls"}, status(object.status), gravest && unitLink("Source and output", gravest), search),
      element,
      faint("Arrows run in the order of work. Solid ones follow the data, dashed ones are calls, and dotted ones come from what must exist first. Tables are shaded.")),
    object.users && unitList("Units that use it", object.users),
    edgeList("needs", "What it needs", object.needs, "to"),
    edgeList("needed-by", "What needs it", object.neededBy, "from"),
    object.units.length > 0 && unitList("Its units", object.units),
  ]};
}

/** A name that several objects have, or none, gives the list. */
function dependencies({name, kind}) {
  const named = data.objects.filter(object => object.name === name && (!kind || object.kind === kind));
  return named.length === 1 ? objectView(named[0]) : objectList();
}
