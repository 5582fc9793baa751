// The result of reconcile rows.
import assert from "node:assert/strict";

export default {
  async "tables that differ come first, and lead to their keys, columns and values"(reader) {
    await reader.open("#overview");
    await reader.follow("Rows", "nav a");
    assert.deepEqual(await reader.texts("td[data-label=Result]"), ["different", "failed", "equal"]);
    await reader.follow("t1");
    assert.deepEqual(await reader.texts(".labelled td"), [
      "changed", "id=7", "note", "<b>RUB</b>", "NULL",
      "not on the target, 2 copies", "id=9", "", "", "",
    ]);
  },
};
