// Cuts a unit's source and output into rows that stand side by side. A cut is a pair of indexes: one into each side's lines.
const TALLEST_ROW = 8;

/** The longest run of these cuts in which both sides go forward. The others belong to code that has moved. */
function longestRun(cuts) {
  const tails = [];
  for (const cut of cuts.toSorted((a, b) => a[1] - b[1] || b[0] - a[0])) {
    const length = countBelow(tails, tail => tail.cut[0] < cut[0]);
    tails[length] = {cut, before: tails[length - 1]};
  }
  const run = [];
  for (let step = tails.at(-1); step; step = step.before) run.push(step.cut);
  return run.reverse();
}

/** How many items pass a test that the first ones pass and the rest fail. */
function countBelow(items, test) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Adds those of the new cuts that lie inside a row of more than `height` source lines. */
function refined(cuts, added, height = 1) {
  const fits = ([source, output]) => {
    const next = countBelow(cuts, cut => cut[0] < source);
    const [start, end] = [cuts[next - 1], cuts[next]];
    return start && end && end[0] - start[0] > height && source < end[0] && start[1] < output && output < end[1];
  };
  return [...cuts, ...longestRun(added.filter(fits))].sort((a, b) => a[0] - b[0]);
}

/** A comment goes with the statement below it. */
function aboveComments(lines, index) {
  while (index > 0 && /^\s*(--|#)/.test(lines[index - 1].text)) index--;
  return index;
}

/** A tall row of which nothing more is known is cut in equal parts. */
function inEqualParts(start, end) {
  const parts = Math.max(1, Math.ceil((end[0] - start[0]) / TALLEST_ROW));
  return Array.from({length: parts}, (_, part) => [0, 1].map(side => start[side] + Math.round((end[side] - start[side]) * part / parts)));
}

/** Each line is {line, text}. Each link is [line, endLine, outputLine, outputEndLine, isStatement]. */
function alignedRows(source, output, links) {
  const indexes = new Map(source.map((item, index) => [item.line, index]));
  const shown = links.filter(([line, endLine]) => indexes.has(line) && indexes.has(endLine));
  const statements = shown.filter(item => item[4]);
  const start = item => [aboveComments(source, indexes.get(item[0])), aboveComments(output, item[2] - 1)];
  const ends = statements.map(item => [indexes.get(item[1]) + 1, item[3]]).filter(([next]) => source[next]?.text.trim());

  let cuts = refined([[0, 0], [source.length, output.length]], statements.map(start));
  cuts = refined(cuts, ends);
  const parts = refined(cuts, shown.filter(item => !item[4]).map(start), TALLEST_ROW);
  cuts = thinned(parts, new Set(cuts));
  cuts = [...cuts.slice(1).flatMap((end, i) => inEqualParts(cuts[i], end)), cuts.at(-1)];
  return cuts.slice(1).map((end, i) => ({source: source.slice(cuts[i][0], end[0]), output: output.slice(cuts[i][1], end[1])}));
}

/** Keeps the `fixed` cuts, and of the others only enough that no row is too tall. */
function thinned(cuts, fixed) {
  const kept = [];
  cuts.forEach((cut, i) => {
    if (fixed.has(cut) || cuts[i + 1][0] - kept.at(-1)[0] > TALLEST_ROW) kept.push(cut);
  });
  return kept;
}
