// What holds for every view.
import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import {library} from "../browsers.mjs";

const AXE = readFileSync(library.resolve("axe-core/axe.min.js"), "utf8");
const VIEWS = [
  "#overview", "#findings?text=load_1", "#findings?code=none", "#units?text=billing", "#graph?text=t1", "#graph?name=load_3", "#graph?name=legacy_rates",
  "#unit?file=routines/r0.sql&kind=procedure&name=load_2&line=20", "#unit?id=1", "#changes", "#rows", "#rows?table=t1",
];

export default {
  async "axe-core finds no serious fault, and no view is wider than the screen"(reader) {
    await reader.open("#overview");
    await reader.page.evaluate(AXE);
    for (const view of VIEWS) {
      await reader.open(view);
      const faults = await reader.page.evaluate(async () => (await axe.run({resultTypes: ["violations"]})).violations
        .filter(fault => ["serious", "critical"].includes(fault.impact)).map(fault => `${fault.id}: ${fault.nodes[0].html}`));
      assert.deepEqual(faults, [], view);
      assert.ok(await reader.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
    }
  },

  async "users' text stays text, and nothing is fetched"(reader) {
    await reader.openUnit("<img");
    assert.match(await reader.text(".panes .source"), /<\/script><img src=x/);
    await reader.follow("Dependencies");
    assert.match(await reader.text(".focus"), /<img/);
    assert.equal(await reader.page.evaluate(() => document.images.length + performance.getEntriesByType("resource").length), 0);
  },

  async "only one page of a long list is drawn"(reader) {
    await reader.open("#units");
    assert.equal(await reader.text("#count"), `${reader.json("report.json").units.length.toLocaleString("en")} units`);
    assert.equal((await reader.texts("tbody tr")).length, 100);
  },
};
