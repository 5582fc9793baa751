// What a reader can do with a report, and see of it.
import {readFileSync} from "node:fs";
import {join} from "node:path";
import {pathToFileURL} from "node:url";

/** Runs in the page, and gives the checks that loop there their tools. */
function addTools() {
  const changed = action => new Promise(done => {
    addEventListener("hashchange", () => done(), {once: true});
    action();
  });
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  window.tools = {
    all, changed,
    go: hash => hash === location.hash ? undefined : changed(() => { location.hash = hash; }),

    /** Whether its first line is on the screen, with nothing over it and no frame cutting it off. */
    isSeen(element) {
      const {left, right, top} = element.getBoundingClientRect();
      const isOnTop = x => element.contains(document.elementFromPoint(x, top + 8));
      return isOnTop(left + 12) && isOnTop(right - 12);
    },

    /** Reads each row of a list, page by page. */
    everyRow(list, read) {
      const rows = [];
      for (let next; next !== null;) {
        next?.click();
        rows.push(...all("tbody tr", list).map(read));
        next = list.querySelector(".pager button:nth-child(2):not([aria-disabled])");
      }
      return rows;
    },
  };
}

export class Reader {
  constructor(page, folder, width) {
    Object.assign(this, {page, folder, width});
  }

  json(name) {
    return JSON.parse(readFileSync(join(this.folder, name), "utf8"));
  }

  /** Loads the file only if it is not the one that is open. */
  async open(hash, file = "report.html") {
    const url = pathToFileURL(join(this.folder, file)).href;
    if (!this.page.url().startsWith(url)) {
      await this.page.goto(url + hash);
      await this.page.evaluate(addTools);
      return;
    }
    await this.page.evaluate(async hash => {
      if (hash === location.hash) await tools.go("#elsewhere");
      await tools.go(hash);
    }, hash);
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(addTools);
  }

  back() {
    return this.page.evaluate(() => tools.changed(() => history.back()));
  }

  async find(selector, text = "") {
    const found = await this.page.evaluateHandle((selector, text) => tools.all(selector).find(item => item.textContent.includes(text)), selector, text);
    if (!found.asElement()) throw new Error(`no ${selector} with "${text}" at ${await this.hash()}`);
    return found;
  }

  async click(selector, text) {
    await (await this.find(selector, text)).click();
  }

  /** Does something that opens another view, and waits for that. */
  async leaveBy(action) {
    await this.page.evaluate(() => { window.arrived = tools.changed(() => {}); });
    await action();
    await this.page.evaluate(() => Promise.race([arrived, new Promise((_, fail) => setTimeout(fail, 30_000, new Error("no other view opened")))]));
  }

  follow(text, selector = "main a") {
    return this.leaveBy(() => this.click(selector, text));
  }

  async type(selector, text) {
    await this.page.$eval(selector, input => { input.focus(); input.select(); });
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
  }

  search(text) {
    return this.type("input[type=search]", text);
  }

  /** Opens the only unit that a search finds. */
  async openUnit(search, file) {
    await this.open(`#units?${new URLSearchParams({text: search})}`, file);
    await this.follow("", "tbody a");
  }

  texts(selector) {
    return this.page.$$eval(selector, items => items.map(item => item.textContent));
  }

  async text(selector = "main") {
    return (await this.texts(selector)).join("\n");
  }

  async sees(selector, text) {
    return (await this.find(selector, text)).evaluate(element => tools.isSeen(element));
  }

  hash() {
    return this.page.evaluate(() => location.hash);
  }
}
