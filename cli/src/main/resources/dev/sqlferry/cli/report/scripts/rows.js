// The result of `reconcile rows`: each table's verdict, and one table's differences.
const VERDICTS = {different: "manual", failed: "unparsed", equal: "converted"};
const verdict = item => status(VERDICTS[item.status], item.status);

function tableRows(page) {
  return table(["Table", "Result", "Source rows", "Target rows", "Differing rows"], page.map(item => [
    [link(item.name, "rows", {table: item.name}), item.message && h("div", {class: "faint"}, item.message)],
    verdict(item), item.sourceRows, item.targetRows, item.differingRows,
  ]), "stacked");
}

function differenceRows(page) {
  const value = (difference, side) => difference.column !== undefined
    && (difference[side] === undefined ? h("em", {}, "NULL") : h("code", {class: "value"}, difference[side]));
  const kinds = {missing: "not on the target", extra: "only on the target"};
  return table(["Difference", "Key", "Column", "Source", "Target"], page.map(difference => [
    [kinds[difference.kind] ?? difference.kind, difference.count > 1 && `, ${number(difference.count)} copies`],
    difference.key, difference.column, value(difference, "source"), value(difference, "target"),
  ]), "stacked labelled");
}

function tableView(item) {
  const {columns = [], differences = []} = item;
  return {title: item.name, content: [
    card("", `Rows of ${item.name}`, tableRows([item])),
    columns.length > 0 && card("", "Columns that differ", table(["Column", "Differing rows"], columns.map(column => [column.name, column.differingRows]))),
    differences.length > 0 && card("", "Differences", faint("A large table lists only its first differences."), paged("page", differences, differenceRows)),
  ]};
}

function rows(parameters) {
  if (!data.rows) return {title: "Rows", content: card("", "Rows", notice("No result of reconcile rows was given. Name one with --reconciled."))};
  const chosen = data.rows.find(item => item.name === parameters.table);
  if (chosen) return tableView(chosen);
  const order = Object.keys(VERDICTS);
  return {title: "Rows", content: card("", "Rows of the source and the target",
    Boolean(parameters.table) && notice(`The table ${parameters.table} was not compared.`),
    data.rows.some(item => item.differences?.length > 0) && faint("This file holds values from the tables. Share it as you would the data."),
    filtered({
      noun: "table", items: data.rows.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status)), menus: ["status"],
      textOf: item => item.name, render: tableRows,
    }))};
}
