// A unit's source beside its output. Choosing a line on either side marks its statement on both.
const PAGE_OF_ROWS = 500;
const DEEPEST_HANG = 14;
const QUOTED_LINES = 12;
const SIDES = ["source", "output"];

/** The routines of a package or type, which are units of their own. */
function membersOf(unit) {
  const members = [];
  for (let next = data.units[unit.index + 1]; next?.file === unit.file && next.line < unit.endLine; next = data.units[next.index + 1]) {
    if (next.line > unit.line) members.push(next);
  }
  return members;
}

/** One line stands for each member. A line that has a finding is always there, even if it lies outside the unit. */
function sourceLines(unit) {
  const lines = new Map();
  const add = line => lines.set(line, {line, text: linesOf(unit.file)[line - 1] ?? "", findings: []});
  for (let line = unit.line; line <= unit.endLine; line++) add(line);
  for (const member of membersOf(unit)) {
    for (let line = member.line; line <= member.endLine; line++) lines.delete(line);
    lines.set(member.line, {line: member.line, text: "", member, findings: []});
  }
  for (const finding of unit.findings) {
    if (!lines.has(finding.line)) add(finding.line);
    lines.get(finding.line).findings.push(finding);
  }
  return [...lines.values()].sort((a, b) => a.line - b.line);
}

const outputLines = unit => unit.output === "" ? [] : unit.output.trimEnd().split("\n").map((text, i) => ({line: i + 1, text, findings: []}));

/** The lines, on each side, of the innermost statement at this line. Outside the inner statements, those of its row. */
function counterparts(unit, rows, side, line) {
  const at = side === "source" ? 0 : 2;
  const statements = unit.links.filter(item => item[4]);
  const size = item => item[at + 1] - item[at];
  const isWhole = item => item[0] === unit.line && item[1] === unit.endLine;
  const [inner] = statements.filter(item => !isWhole(item) && item[at] <= line && line <= item[at + 1]).sort((a, b) => size(a) - size(b));
  if (!inner) return rows.find(row => row[side].some(item => item.line === line)) ?? {source: [], output: []};
  const same = statements.filter(item => item[0] === inner[0] && item[1] === inner[1]);
  return {
    source: rows.flatMap(row => row.source).filter(item => inner[0] <= item.line && item.line <= inner[1]),
    output: rows.flatMap(row => row.output).filter(item => same.some(other => other[2] <= item.line && item.line <= other[3])),
  };
}

/** `open` takes a line of the source, marks its statement, and gives the line's element. */
function panes(unit, openFinding) {
  const rows = alignedRows(sourceLines(unit), outputLines(unit), unit.links);
  let chosen = new Set();

  // The output of a nested routine, say, is far from its source. The open finding then quotes it.
  const movedOutput = ({line}) => {
    const {output} = counterparts(unit, rows, "source", line);
    const beside = rows.find(row => row.source.some(item => item.line === line)).output;
    return output.length > 0 && !beside.some(item => output.includes(item)) && [
      faint(`Its output, from line ${output[0].line + unit.outputLine - 1}:`),
      h("pre", {}, output.slice(0, QUOTED_LINES).map(item => item.text).join("\n")),
    ];
  };

  const callout = finding => h("div", {class: classes("callout", finding.severity), "aria-current": finding === openFinding && "true"},
    status(finding.severity), findingLink(finding.code, finding), " ", finding.message, adviceFor(finding),
    finding === openFinding && movedOutput(finding));

  const drawLine = side => (item, i) => {
    const shown = side === "source" ? item.line : item.line + unit.outputLine - 1;
    const isMarked = item.findings.length > 0 || (side === "output" && /(--|#) sqlferry: /.test(item.text));
    item.element = h("div", {
      class: classes("line", isMarked && "marked", chosen.has(item) && "chosen"), "data-line": shown,
      onclick: event => !event.target.closest("a") && getSelection().isCollapsed && choose(side, item.line),
    }, i === 0 ? h("button", {class: "gutter", "aria-label": `Choose ${side} line ${shown}`, "data-line": shown}) : h("span", {class: "gutter", "data-line": shown}),
    h("code", {style: `--hang: ${Math.min(/^ */.exec(item.text)[0].length + 2, DEEPEST_HANG)}ch`}, item.member ? [status(item.member.status), unitLink(titleOf(item.member), item.member)] : item.text));
    return [item.element, item.findings.map(callout)];
  };

  const drawRow = row => h("div", {class: "row"}, SIDES.map(side => h("div", {class: side}, row[side].map(drawLine(side)))));
  const list = paged("page", rows, page => h("div", {class: "panes"}, page.map(drawRow)), PAGE_OF_ROWS);

  function mark(side, line) {
    const lines = counterparts(unit, rows, side, line);
    for (const item of chosen) item.element?.classList.remove("chosen");
    chosen = new Set([...lines.source, ...lines.output]);
    for (const item of chosen) item.element?.classList.add("chosen");
    return lines;
  }

  function elementOf(side, line) {
    const index = rows.findIndex(row => row[side].some(item => item.line === line));
    if (index < 0) return undefined;
    list.turnTo(index);
    return rows[index][side].find(item => item.line === line).element;
  }

  function choose(side, line) {
    const lines = mark(side, line);
    amend({line: lines.source[0]?.line, finding: ""});
    const other = SIDES.find(name => name !== side);
    const isSeen = item => item.element?.isConnected && isInView(item.element);
    if (lines[other].length > 0 && !lines[other].some(isSeen)) reveal(elementOf(other, lines[other][0].line));
  }

  const from = unit.override ?? unit.outputFile;
  return {
    element: h("section", {class: "code"},
      h("div", {class: "row heads"}, h("h2", {class: "source"}, `Source: ${titleOf(unit)}, ${unit.path}`),
        h("h2", {class: "output"}, "Output", from && `: ${from}`, unit.output === "" && ": it has no statement of its own")),
      list),
    open: line => {
      mark("source", line);
      return elementOf("source", line);
    },
  };
}
