// The address holds the view, its subject, filters and pages. Subjects go by name and content, never by position.
const here = {view: "", parameters: {}};

function parseAddress(hash) {
  const [view, ...query] = hash.slice(1).split("?");
  return {view, parameters: Object.fromEntries(new URLSearchParams(query.join("?")))};
}

function address(view, parameters = {}) {
  const given = Object.entries({...parameters, ...changedWeights()}).filter(([, value]) => value !== "" && value !== undefined);
  const query = new URLSearchParams(given).toString().replaceAll("%2F", "/");
  return query === "" ? `#${view}` : `#${view}?${query}`;
}

/** Changes the address with no new step in the history. */
function amend(parameters) {
  Object.assign(here.parameters, parameters);
  history.replaceState(history.state, "", address(here.view, here.parameters));
}

/** Puts the weights of the moment into the address and into each link. */
function carryWeights() {
  amend({});
  for (const anchor of document.querySelectorAll("a[href]")) {
    const {view, parameters} = parseAddress(anchor.getAttribute("href"));
    anchor.setAttribute("href", address(view, parameters));
  }
}

const unitParameters = unit => ({file: unit.path, kind: unit.kind, name: unit.name, key: unit.key});
const findingParameters = finding => ({...finding.unit ? unitParameters(finding.unit) : {file: finding.path}, finding: finding.key});
const objectParameters = object => ({name: object.name, kind: object.kind});

const link = (text, view, parameters) => h("a", {href: address(view, parameters)}, text);
const unitLink = (text, unit) => link(text, "unit", unitParameters(unit));
const findingLink = (text, finding) => link(text, "unit", findingParameters(finding));
const objectLink = object => link(object.name, "graph", objectParameters(object));
