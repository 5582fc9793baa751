// The estimate, with the weights that change it.
function effort() {
  const total = h("div", {class: "figure", id: "effort", role: "status"});
  const problem = h("p", {class: "problem", id: "weight-problem", role: "alert"});
  const rows = data.effort.map(item => ({item, least: box(item, "least"), most: box(item, "most")}));

  function box(item, end) {
    return h("input", {
      type: "number", min: 0, step: "any", value: item[end], oninput: update,
      "aria-label": `${item.what}, ${end} hours`, "aria-describedby": "weight-problem",
    });
  }

  // A row that is wrong keeps its last good weights.
  function update() {
    problem.textContent = "";
    for (const {item, least, most} of rows) {
      const wrong = weightProblem(least.valueAsNumber, most.valueAsNumber);
      for (const input of [least, most]) input.setAttribute("aria-invalid", Boolean(wrong));
      if (wrong) problem.textContent = `${item.what}: ${wrong} The estimate uses ${item.least} to ${item.most}.`;
      else Object.assign(item, {least: least.valueAsNumber, most: most.valueAsNumber});
    }
    showTotal();
    carryWeights();
  }

  function showTotal() {
    const [least, most] = ["least", "most"].map(end => sum(data.effort.map(item => item.amount * item[end])));
    total.textContent = `${number(Math.round(least))} to ${counted(Math.ceil(most), "hour")}`;
  }

  function reset() {
    for (const {item, least, most} of rows) ({least: least.value, most: most.value} = usualWeights.get(item));
    update();
  }

  showTotal();
  return card("half tall", "Effort left", total,
    table(["Work", "Amount", "Hours each, least", "Most"], rows.map(({item, least, most}) => [item.what, item.amount, least, most])),
    problem,
    faint("The weights are assumptions, not measurements. Keep yours under [effort] in sqlferry.toml. ", h("button", {onclick: reset}, "Reset")));
}
