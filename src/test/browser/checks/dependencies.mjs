// Dependencies.
import assert from "node:assert/strict";

/** Runs in the page. Opens every object, and gives the edges that its lists name and the faults of its drawing. */
async function visitObjects() {
  const nameOf = row => `${row.querySelector("[data-label=Kind]").textContent} ${row.querySelector("a").text}`;
  const objects = tools.everyRow(document, row => ({hash: row.querySelector("a").hash, name: nameOf(row)}));
  const [needs, neededBy, faults] = [[], [], []];
  const listed = style => {
    const list = document.querySelector(`table.${style}`)?.closest("section");
    return list ? tools.everyRow(list, row => [row.cells[0].textContent, nameOf(row)]) : [];
  };
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0;
  for (const {hash, name} of objects) {
    await tools.go(hash);
    const focus = document.querySelector(".focus");
    const boxes = tools.all(".box").map(box => box.getBoundingClientRect());
    const origin = document.querySelector(".tree svg").getScreenCTM();
    const arrows = tools.all(".tree svg > path").map(path => path.getBBox())
      .map(({x, y, width, height}) => new DOMRect(x + origin.e, y + origin.f - 0.5, width, height + 1));
    if (focus.title !== name || !tools.isSeen(focus)) faults.push(`${name} is out of view`);
    if (parseFloat(getComputedStyle(focus.lastChild).fontSize) * origin.a < 12) faults.push(`${name} has small labels`);
    if (boxes.some((box, i) => [...arrows, ...boxes.slice(i + 1)].some(other => overlap(box, other)))) faults.push(`${name} has a covered box`);
    needs.push(...listed("needs").map(([use, other]) => `${name} ${use} ${other}`));
    neededBy.push(...listed("needed-by").map(([use, other]) => `${other} ${use} ${name}`));
  }
  return {needs, neededBy, faults};
}

export default {
  async "every object is in view, no arrow crosses a box, and the edges are those of sqlferry graph"(reader) {
    await reader.open("#graph");
    const {needs, neededBy, faults} = await reader.page.evaluate(visitObjects);
    const graph = reader.json("graph.json");
    const names = new Map(graph.nodes.map(node => [node.id, `${node.kind} ${node.name}`]));
    const edges = graph.edges.map(edge => `${names.get(edge.from)} ${edge.kind} ${names.get(edge.to)}`).sort();
    assert.deepEqual(faults, []);
    assert.deepEqual(needs.sort(), edges);
    assert.deepEqual(neededBy.sort(), edges);
    for (const edge of [
      "procedure log_step needs sequence audit_id", "table t1 needs table t0", "function origin needs type point",
      "procedure billing.close_month needs package billing",
    ]) assert.ok(edges.includes(edge), edge);
  },

  async "a box of the drawing leads to its object"(reader) {
    await reader.open("#graph?name=log_step");
    await reader.page.$eval(".box[title='sequence audit_id']", box => box.scrollIntoView({block: "center", inline: "center"}));
    await reader.follow("audit_id", "a.box");
    assert.ok(await reader.sees(".focus", "sequence"));
  },

  async "an undefined object lists as many users as the overview counts"(reader) {
    await reader.open("#overview");
    const counts = await reader.page.evaluate(async () => {
      const section = title => tools.all("section").find(item => item.firstChild.textContent.startsWith(title));
      const objects = tools.everyRow(section("Used but not"), row => [row.querySelector("a").hash, Number(row.cells[2].textContent)]);
      for (const object of objects) {
        await tools.go(object[0]);
        object.push(tools.everyRow(section("Units that use it"), row => row).length);
      }
      return objects;
    });
    assert.equal(counts.length, reader.json("report.json").missingObjects.length);
    assert.ok(counts.length >= 3);
    for (const [hash, counted, listed] of counts) assert.ok(counted > 0 && counted === listed, hash);
  },

  async "the search lists several matches, takes only one, and draws nothing for none"(reader) {
    const enter = () => reader.page.keyboard.press("Enter");
    await reader.open("#graph?name=log_step");
    await reader.search("audit_id ");
    await reader.leaveBy(enter);
    assert.deepEqual((await reader.texts("td[data-label=Kind]")).sort(), ["sequence", "trigger"]);
    await reader.search("no_such_name");
    await enter();
    assert.equal(await reader.text(".notice, .box"), "No object matches.");
    await reader.search("trigger AUDIT_ID ");
    await reader.leaveBy(enter);
    assert.ok(await reader.sees(".focus", "trigger"));
    await reader.open("#graph?name=audit_id");
    assert.equal(await reader.text("#count, .box"), "2 objects");
    await reader.open("#graph?name=gone&kind=table");
    assert.match(await reader.text(".notice, .box"), /^No object in this report has the name “gone”/);
  },
};
