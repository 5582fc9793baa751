// Addresses.
import assert from "node:assert/strict";

const scroll = reader => reader.page.evaluate(() => Math.round(scrollY));

export default {
  async "Back and reload keep the list's page and scroll position"(reader) {
    await reader.open("#units?kind=dml");
    await reader.click("button", "Next");
    const link = (await reader.page.$$("tbody a"))[60];
    await link.evaluate(item => item.scrollIntoView({block: "center"}));
    const position = await scroll(reader);
    assert.ok(position > 1000);
    await reader.leaveBy(() => link.click());
    await reader.back();
    assert.match(await reader.text(".pager"), /101 to 200/);
    assert.equal(await scroll(reader), position);
    await reader.page.evaluate(() => scrollTo(0, 900));
    await reader.page.waitForFunction(() => history.state.scroll === 900);
    await reader.reload();
    assert.match(await reader.text(".pager"), /101 to 200/);
    assert.equal(await scroll(reader), 900);
  },

  async "changed weights outlast Back and reload, and travel in a link"(reader) {
    await reader.open("#units");
    await reader.follow("Overview", "nav a");
    const usual = await reader.text("#effort");
    await reader.type("[aria-label='Manual findings, most hours']", "40");
    const changed = await reader.text("#effort");
    assert.notEqual(changed, usual);
    await reader.back();
    await reader.follow("Findings", "nav a");
    const copied = await reader.hash();
    await reader.open("#overview");
    assert.equal(await reader.text("#effort"), usual);
    await reader.open(copied);
    await reader.follow("Overview", "nav a");
    await reader.reload();
    assert.equal(await reader.text("#effort"), changed);
    await reader.click("button", "Reset");
    assert.equal(await reader.hash(), "#overview");
  },

  async "a link that was made before a conversion opens the same unit or finding after it, or says that it is gone"(reader) {
    const links = [];
    for (const search of ["load_7 procedure routines/r0", "billing.charge :10", "jobs/j3.sql:20", "moved_view", "dropped_view"]) {
      await reader.openUnit(search, "earlier.html");
      links.push([await reader.hash(), await reader.text(".panes .source code")]);
    }
    await reader.open("#findings?text=long_load", "earlier.html");
    await reader.follow("", "tbody tr:nth-child(9) a");
    const finding = [await reader.hash(), await reader.text(".source .chosen")];

    await reader.open(links.pop()[0]);
    assert.match(await reader.text(".notice"), /dropped_view has changed since, or is gone/);
    for (const [hash, source] of links) {
      await reader.open(hash);
      assert.equal(await reader.text(".panes .source code"), source, hash);
    }
    await reader.open(finding[0]);
    assert.ok(await reader.sees(".source .chosen", finding[1]));
    await reader.open(`${finding[0]}0`);
    assert.match(await reader.text(".notice"), /no longer reported/);
    await reader.open("#unit?id=3");
    assert.equal(await reader.text("h2"), "No such unit");
  },

  async "a cause's link lists that cause alone"(reader) {
    await reader.open("#overview");
    const causes = await reader.page.$$eval("td[data-label=Cause]", cells => cells.map(cell => [cell.parentNode.querySelector("a").hash, cell.textContent]));
    assert.ok(causes.filter(([, message]) => /dba_redo_log/i.test(message)).length > 1);
    const findings = reader.json("report.json").findings;
    for (const [hash, message] of causes) {
      await reader.open(hash);
      assert.equal(parseInt(await reader.text("#count")), findings.filter(finding => finding.message === message).length);
    }
  },

  async "a code that no longer occurs is named"(reader) {
    await reader.open("#findings?code=old-code");
    assert.equal(await reader.text(".notice"), "No finding in this report has the code “old-code”.");
    assert.equal(await reader.page.$eval("[aria-label=code]", menu => menu.value), "old-code");
  },

  async "the tab's title names the view and the project"(reader) {
    await reader.open("#graph?name=log_step");
    assert.equal(await reader.page.title(), "log_step · warehouse · sqlferry");
  },
};
