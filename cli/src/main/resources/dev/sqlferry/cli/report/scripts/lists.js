// The lists of findings and of units.
const adviceFor = finding => finding.severity !== "note" && h("div", {class: "faint"}, data.advice[finding.code]);

function findingRows(page) {
  return table(["Severity", "Code", "Place", "Message"], page.map(finding => [
    status(finding.severity), finding.code,
    [findingLink(placeOf(finding), finding), finding.unit && h("div", {class: "faint"}, titleOf(finding.unit))],
    [finding.message, adviceFor(finding)],
  ]), "stacked findings");
}

function unitRows(page) {
  return table(["Status", "Kind", "Name", "Lines", "Place"], page.map(unit => [
    status(unit.status), unit.kind, unit.name, unit.endLine - unit.line + 1, unitLink(placeOf(unit), unit),
  ]), "stacked");
}

function findings() {
  return {title: "Findings", content: card("", "Findings", filtered({
    noun: "finding", items: data.findings, menus: ["severity", "code"], pinned: ["message"], render: findingRows,
    textOf: finding => `${finding.path} ${finding.code} ${finding.message} ${finding.unit ? titleOf(finding.unit) : ""}`,
  }))};
}

function units() {
  return {title: "Units", content: card("", "Units", filtered({
    noun: "unit", items: data.units, menus: ["status", "kind", "folder"], pinned: ["path"], render: unitRows,
    textOf: unit => `${unit.path} ${titleOf(unit)}`,
  }))};
}
