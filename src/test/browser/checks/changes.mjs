// What changed since an earlier report.
import assert from "node:assert/strict";

export default {
  async "the overview leads to the units that were fixed, are new or got worse"(reader) {
    const expected = {fixed: ["procedure load_1"], worse: ["procedure load_2"], new: ["dml t3", "procedure billing.charge"], removed: ["view dropped_view"]};
    for (const [change, units] of Object.entries(expected)) {
      await reader.open("#overview");
      await reader.follow(change, "#change-counts a");
      assert.deepEqual(await reader.texts("td[data-label=Unit]"), units);
    }
    await reader.open("#changes?change=worse");
    await reader.follow("", ".changes a");
    assert.match(await reader.page.title(), /^load_2 /);
  },

  async "the trend has each report"(reader) {
    await reader.open("#changes");
    const left = name => String(reader.json(name).units.filter(unit => unit.status !== "converted").length);
    assert.deepEqual(await reader.texts("td[data-label=Report]"), ["first.json", "earlier.json", "Now"]);
    assert.deepEqual(await reader.texts("td[data-label='Units left']"), ["first.json", "earlier.json", "report.json"].map(left));
  },
};
