// How much is done, and what blocks the rest.
function bar(counts, share = 1) {
  const label = STATUSES.map((name, i) => `${number(counts[i])} ${name}`);
  return h("div", {class: "bar", style: `width: ${100 * share}%`, role: "img", "aria-label": label.join(", ")},
    STATUSES.map((name, i) => counts[i] > 0 && h("span", {class: name, style: `flex: ${counts[i]}`, title: label[i]})));
}

/** Rounded down, so that 100% means all. */
const percent = counts => `${Math.floor(100 * counts[0] / Math.max(1, sum(counts)))}%`;

function share(noun, counts) {
  return card("half", `Converted, of ${counted(sum(counts), noun)}`, h("div", {class: "figure"}, percent(counts)), bar(counts),
    h("p", {class: "controls"}, STATUSES.map((name, i) => counts[i] > 0 && status(name, link(`${number(counts[i])} ${name}`, "units", {status: name})))));
}

function chart(title, groups, filter) {
  const most = groups.reduce((largest, group) => Math.max(largest, sum(group.units)), 1);
  return card("half", title, paged(`${filter}s`, groups, page => table([], page.map(group => [
    link(group.name, "units", {[filter]: group.name}), bar(group.units, sum(group.units) / most), sum(group.units),
    h("span", {class: "faint"}, percent(group.units)),
  ]), "chart"), SHORT_PAGE));
}

function causes() {
  const rows = page => table(["Blocks", "Itself", "Code", "Cause"], page.map(cause => [
    cause.blocked, cause.direct, link(cause.code, "findings", {severity: "manual", code: cause.code, message: cause.message}), cause.message,
  ]), "stacked");
  return card("", "Where to start: causes of manual work, by the units that each blocks", data.causes.length === 0
    ? faint("Nothing needs manual work.")
    : [paged("causes", data.causes, rows, SHORT_PAGE), faint("Blocks counts the units that have the cause themselves, and all that call or use them.")]);
}

function missingObjects() {
  const rows = page => table(["Name", "Kind", "Used by units"], page.map(missing => [objectLink(missing.object), missing.kind, missing.users.length]));
  return card("half", "Used but not defined in the input",
    data.missing.length === 0 ? faint("Every object is defined.") : paged("missing", data.missing, rows, SHORT_PAGE));
}

function skippedFiles() {
  const rows = page => table(["File", "Entry of the setting include that converts it"], page.map(skipped => [skipped.file, skipped.include]));
  return data.skipped.length > 0 && card("half", "Skipped files", paged("skipped", data.skipped, rows, SHORT_PAGE));
}

function overview() {
  return {title: "Overview", content: [
    share("unit", data.total.units), effort(), share("line", data.total.lines), data.changes && changeCounts(), causes(),
    chart("Units by folder", data.folders, "folder"), chart("Units by kind", data.kinds, "kind"), missingObjects(), skippedFiles(),
  ]};
}
