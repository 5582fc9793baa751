// Starts the browsers that are on the PATH. The libraries are in the folder that SQLFERRY_TEST_BROWSER names.
import {existsSync} from "node:fs";
import {createRequire} from "node:module";
import {delimiter, join, resolve} from "node:path";

export const library = createRequire(resolve(process.env.SQLFERRY_TEST_BROWSER, "index.js"));

// Neither may look a name up, or limit how quickly a test follows links.
const OPTIONS = {
  chromium: {
    browser: "chrome", pipe: true,
    args: [
      "--disable-gpu", "--disable-quic", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND",
      ...process.getuid?.() === 0 ? ["--no-sandbox"] : [],
    ],
  },
  firefox: {
    browser: "firefox",
    extraPrefsFirefox: {"network.dns.disabled": true, "dom.navigation.navigationRateLimit.count": 0, "dom.navigation.locationChangeRateLimit.count": 0},
  },
};

export function launch(name) {
  const places = process.env.PATH.split(delimiter).flatMap(folder => [join(folder, name), join(folder, `${name}-esr`)]);
  const executablePath = places.find(existsSync);
  if (!executablePath) throw new Error(`${name} is not on the PATH`);
  return library("puppeteer-core").launch({...OPTIONS[name], executablePath, timeout: 120_000, protocolTimeout: 600_000});
}
