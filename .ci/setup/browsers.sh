# shellcheck shell=bash disable=SC2154
# Chromium and Firefox show the HTML report. Puppeteer drives them, and axe-core checks the page's accessibility.
command -v chromium >/dev/null || apt_install chromium
command -v firefox-esr >/dev/null || apt_install firefox-esr
command -v npm >/dev/null || apt_install npm
export SQLFERRY_TEST_BROWSER=$tools/browser
if ! cmp -s src/test/browser/package.json "$SQLFERRY_TEST_BROWSER/.installed"; then
  mkdir -p "$SQLFERRY_TEST_BROWSER"
  cp src/test/browser/package.json "$SQLFERRY_TEST_BROWSER"
  npm install --prefix "$SQLFERRY_TEST_BROWSER" --no-package-lock --no-audit --no-fund --ignore-scripts
  cp src/test/browser/package.json "$SQLFERRY_TEST_BROWSER/.installed"
fi
