// What changed since an earlier report, and the trend over all the reports that were given.
const CHANGES = {fixed: "converted", better: "review", worse: "manual", new: "note", removed: "note"};

const changedUnits = (data.changes?.units ?? []).map(({change, unit: index, was}) => {
  const unit = data.units[index];
  const {path, line, endLine, kind, name} = unit ?? was;
  return {change, unit, was, path, line, endLine, kind, name};
});

function changeCounts() {
  return card("", `Since ${data.changes.since}`, h("p", {class: "controls", id: "change-counts"}, Object.entries(CHANGES).map(([change, colour]) =>
    status(colour, link(`${number(changedUnits.filter(item => item.change === change).length)} ${change}`, "changes", {change})))));
}

function trend() {
  const most = Math.max(1, ...data.changes.trend.map(report => sum(report.units)));
  const left = report => sum(report.units) - report.units[0];
  return card("", "Trend", table(["Report", "Converted", "Units left", "Manual findings", "Review findings", "Units by status"],
    data.changes.trend.map(report => [
      report.name, percent(report.units), left(report), report.manual, report.review, bar(report.units, sum(report.units) / most),
    ]), "stacked trend"));
}

function changeRows(page) {
  return table(["Change", "Status", "Unit", "Place"], page.map(item => [
    item.change, [item.was && status(item.was.status), item.was && item.unit && "→ ", item.unit && status(item.unit.status)], titleOf(item),
    item.unit ? unitLink(placeOf(item), item.unit) : placeOf(item),
  ]), "stacked changes");
}

function changes() {
  if (!data.changes) return {title: "Changes", content: card("", "Changes", notice("No earlier report was given. Name one with --earlier-report."))};
  return {title: "Changes", content: [changeCounts(), trend(), card("", "Units that changed", filtered({
    noun: "unit", items: changedUnits, menus: ["change", "kind"], render: changeRows, textOf: item => `${item.path} ${titleOf(item)}`,
  }))]};
}
