// Runs every check in one session of a browser, at each width. ReportPageTest writes the reports.
// Usage: node run.mjs chromium|firefox FOLDER [PATTERN]
import assert from "node:assert/strict";
import {test} from "node:test";
import {launch} from "./browsers.mjs";
import {Reader} from "./reader.mjs";

const [name, folder, pattern = ""] = process.argv.slice(2);
const TOPICS = ["panes", "dependencies", "addresses", "everyday", "changes", "rows", "page"];
const topics = await Promise.all(TOPICS.map(topic => import(`./checks/${topic}.mjs`)));

const browser = await launch(name);
const page = await browser.newPage();
page.setDefaultTimeout(60_000);
const errors = [];
page.on("pageerror", error => errors.push(error.message));

for (const width of [1280, 420]) {
  for (const [title, check] of topics.flatMap(topic => Object.entries(topic.default)).filter(([title]) => title.match(pattern))) {
    await test(`${width}: ${title}`, async () => {
      await page.setViewport({width, height: 800});
      await check(new Reader(page, folder, width));
      assert.deepEqual(errors.splice(0), []);
    });
  }
}
await browser.close();
