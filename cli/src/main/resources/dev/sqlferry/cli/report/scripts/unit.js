// One unit, or one finding in it.

/** The units of this kind and name, and the one that the address means if it is still there. It may be in another file by now. */
function findUnit({file, kind = "", name = "", key = ""}) {
  const namesakes = data.units.filter(unit => unit.kind === kind && unit.name === name);
  const same = namesakes.filter(unit => unit.key === key);
  const isLost = !namesakes.some(unit => unit.path === file);
  return {namesakes, unit: same.find(unit => unit.path === file) ?? (isLost && same.length === 1 ? same[0] : undefined)};
}

function lostUnit({file, name}, namesakes) {
  const likely = namesakes.filter(unit => name || unit.path === file);
  return {title: "No such unit", content: card("", "No such unit",
    notice(`The link was made for another report. ${name || "Its unit"} has changed since, or is gone.`),
    likely.length > 0 && [faint("These are of the same kind and name."), paged("page", likely, unitRows)],
    h("p", {}, data.files.some(other => other.name === file) ? link(`The units of ${file}`, "units", {path: file}) : link("All units", "units")))};
}

/** A finding about an override belongs to no unit. */
function loneFinding(parameters) {
  const finding = data.findings.find(other => !other.unit && other.path === parameters.file && other.key === parameters.finding);
  return {title: "Finding", content: card("", "Finding", finding ? findingRows([finding]) : notice("This finding is no longer reported."))};
}

function unitView(parameters) {
  if (parameters.finding && !parameters.kind) return loneFinding(parameters);
  const {unit, namesakes} = findUnit(parameters);
  if (!unit) return lostUnit(parameters, namesakes);

  const finding = unit.findings.find(other => other.key === parameters.finding);
  const neighbour = (text, step) => unit.index + step in data.units && unitLink(text, data.units[unit.index + step]);
  const rows = page => table(["Severity", "Line", "Message"], page.map(other => [
    status(other.severity), findingLink(`line ${other.line}`, other), other.message,
  ]), "stacked");
  const head = card("", titleOf(unit),
    h("div", {class: "controls"}, status(unit.status), link(placeOf(unit), "units", {path: unit.path}),
      neighbour("Previous unit", -1), neighbour("Next unit", 1), unit.object && link("Dependencies", "graph", objectParameters(unit.object))),
    Boolean(parameters.finding) && !finding && notice("The finding of this link is no longer reported here."),
    unit.findings.length > 0 && paged("findings", unit.findings.toSorted((a, b) => a.line - b.line), rows, SHORT_PAGE));
  const {element, open} = panes(unit, finding);
  return {title: unit.name || placeOf(unit), content: [head, element], subject: open(finding?.line ?? Number(parameters.line))};
}
