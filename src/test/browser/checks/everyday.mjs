// Everyday use.
import assert from "node:assert/strict";

export default {
  async "findings are found by a routine's name and by a place"(reader) {
    const inFile = reader.json("report.json").findings.filter(finding => finding.file.endsWith("long.sql"));
    await reader.open("#findings");
    await reader.search("Long_Load ");
    assert.equal(await reader.text("#count"), `${inFile.length} findings`);
    const place = `routines/long.sql:${inFile.at(-1).line}`;
    await reader.search(place);
    assert.deepEqual(await reader.texts("tbody a"), [place]);
    await reader.page.keyboard.press("Backspace");
    assert.ok(!(await reader.texts("tbody a")).includes(place));
  },

  async "Next shows the head of the new page, and keeps the keyboard's focus"(reader) {
    await reader.open("#findings");
    await reader.click("table + .pager button", "Next");
    assert.ok(await reader.sees("tbody td:last-child"));
    assert.ok(await reader.sees(":focus", "Next"));
    for (let i = 0; i < 5; i++) await reader.page.keyboard.press("Enter");
    assert.match(await reader.text(".pager:has(:focus)"), /to (\d+) of \1$/);
  },

  async "messages are in view on a narrow screen"(reader) {
    await reader.page.setViewport({width: Math.min(reader.width, 640), height: 800});
    await reader.open("#findings");
    assert.ok(await reader.sees("td[data-label=Message]"));
    assert.ok(await reader.page.$eval("td[data-label=Message]", cell => cell.clientWidth > innerWidth * 0.8));
  },

  async "the weights stand by the estimate, and refuse what is no range"(reader) {
    const least = "[aria-label='Manual findings, least hours']";
    await reader.open("#overview");
    assert.ok(await reader.sees("#effort") && await reader.sees("[aria-label='Hundreds of lines to test, most hours']"));
    const usual = await reader.text("#effort");
    for (const [typed, complaint] of [["9", /least is above the most/], ["-1", /negative/], ["", /both boxes/]]) {
      await reader.type(least, typed);
      assert.match(await reader.text(".problem"), complaint);
      assert.equal(await reader.text("#effort"), usual);
    }
    await reader.type(least, "2");
    assert.equal(await reader.text(".problem"), "");
    assert.notEqual(await reader.text("#effort"), usual);
    await reader.open("#overview?effort.manual=9-1");
    assert.equal(await reader.text("#effort"), usual);
  },
};
