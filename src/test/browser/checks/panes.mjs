// Source beside output.
import assert from "node:assert/strict";

export default {
  async "every finding opens at its line, with its output in view and its own address"(reader) {
    await reader.open("#findings");
    const {hashes, faults} = await reader.page.evaluate(async () => {
      const links = tools.everyRow(document, row => ({hash: row.querySelector("a").hash, line: row.querySelector("a").text.split(":").at(-1)}));
      const faults = [];
      for (const {hash, line} of links) {
        await tools.go(hash);
        const source = document.querySelector(`.source .line[data-line="${line}"]`);
        const output = tools.all(".output .chosen, .callout pre");
        if (!tools.isSeen(source)) faults.push(`line of ${hash}`);
        if (!tools.isSeen(document.querySelector(".callout[aria-current]"))) faults.push(`message of ${hash}`);
        if (!output.some(tools.isSeen)) faults.push(`output of ${hash}`);
      }
      return {hashes: links.map(link => link.hash), faults};
    });
    assert.deepEqual(faults, []);
    assert.equal(new Set(hashes).size, reader.json("report.json").findings.length);
    assert.ok(hashes.length > 100);
  },

  async "each statement, and each part of a long one, stands beside its output"(reader) {
    for (const [unit, word] of [["long_load", "step \\d+"], ["wide_view", "AS c\\d+"]]) {
      await reader.openUnit(unit);
      const rows = await reader.page.$$eval(".panes .row", (rows, word) =>
        rows.map(row => [...row.children].map(side => tools.all("code", side).flatMap(line => line.textContent.match(word) ?? []))), word);
      assert.ok(rows.filter(([source]) => source.length > 0).length > 20);
      for (const [source, output] of rows) assert.deepEqual(output, source);
    }
  },

  async "choosing a statement on either side shows its counterpart"(reader) {
    await reader.openUnit("long_load");
    for (const [side, other, step] of [["source", "output", "step 301'"], ["output", "source", "step 42'"]]) {
      await reader.click(`.${side} .line`, step);
      assert.equal((await reader.texts(`.${other} .chosen`)).length, 1);
      assert.ok(await reader.sees(`.${other} .chosen`, step));
    }
    await (await reader.find(".source .line", "step 43'")).$eval("button", button => button.focus());
    await reader.page.keyboard.press("Enter");
    assert.match(await reader.text(".output .chosen"), /step 43'/);
  },

  async "a package's body links to its routines"(reader) {
    await reader.openUnit("packages/billing.sql:7");
    await reader.follow("procedure billing.close_month", ".source a");
    assert.match(await reader.text(".panes .output"), /CREATE OR REPLACE PROCEDURE billing.close_month/);
  },

  async "long lines wrap"(reader) {
    await reader.openUnit("long_line");
    assert.ok(await reader.page.$$eval(".line", lines => lines.every(line => line.scrollWidth <= line.clientWidth)));
    assert.ok(await reader.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },

  async "a Trino procedure shows its script"(reader) {
    await reader.openUnit("procedure", "trino.html");
    assert.match(await reader.text(".heads .output"), /refill\.sql/);
    await reader.click(".source .line", "UPDATE");
    assert.match(await reader.text(".output .chosen"), /^UPDATE stock/);
  },

  async "with a host, it shows its Python"(reader) {
    await reader.openUnit("procedure", "python.html");
    assert.match(await reader.text(".heads .output"), /lakehouse\.py/);
    await reader.click(".source .line", "UPDATE");
    assert.match(await reader.text(".output .chosen"), /^ +db\..*UPDATE stock/s);
  },
};
