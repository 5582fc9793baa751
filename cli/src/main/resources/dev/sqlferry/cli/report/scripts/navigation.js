// Shows the view that the address names. Each step of the history keeps its scroll position.
// A view gives its title and content, and may give a `subject` to scroll to and an `onShown` to call.
const VIEWS = {overview, findings, units, unit: unitView, graph: dependencies, changes, rows};
const TABS = {overview: "Overview", findings: "Findings", units: "Units", graph: "Dependencies", changes: data.changes && "Changes", rows: data.rows && "Rows"};
const SCROLL_PAUSE = 100;
const main = document.querySelector("main");

// A position means nothing once the file has been written anew.
const edition = dataText.length;
const rememberScroll = () => history.replaceState({edition, scroll: scrollY}, "");

function show(position) {
  const {view, parameters} = parseAddress(location.hash);
  Object.assign(here, {view: Object.hasOwn(VIEWS, view) ? view : "overview", parameters});
  const {title, content, subject, onShown} = VIEWS[here.view](parameters);
  const current = here.view === "unit" ? "units" : here.view;
  document.title = `${title} · ${data.project} · sqlferry`;
  refill(document.querySelector("nav"), Object.entries(TABS).map(([tab, text]) =>
    text && h("a", {href: address(tab), "aria-current": tab === current && "page"}, text)));
  refill(main, content);
  onShown?.();
  scrollTo(0, position?.edition === edition ? position.scroll : 0);
  if (subject && position?.edition !== edition) reveal(subject);
  history.replaceState({edition, scroll: scrollY}, "", address(here.view, parameters));
  return subject;
}

/** The keyboard goes on from the subject. */
function follow(position) {
  const subject = show(position);
  subject?.setAttribute("tabindex", -1);
  (subject ?? main).focus({preventScroll: true});
}

addEventListener("hashchange", () => {
  // Going back keeps the weights of the moment. A link that is followed or pasted brings its own.
  if (history.state === null) adoptWeights(parseAddress(location.hash).parameters);
  follow(history.state);
});

addEventListener("click", event => {
  const anchor = event.target.closest("a");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  rememberScroll();
  if (anchor.hash === location.hash) {
    event.preventDefault();
    follow(null);
  }
});

let scrollTimer;
addEventListener("scroll", () => {
  clearTimeout(scrollTimer);
  // The address may have moved on to a step that is not yet shown.
  scrollTimer = setTimeout(() => location.hash === address(here.view, here.parameters) && rememberScroll(), SCROLL_PAUSE);
});

history.scrollRestoration = "manual";
refill(document.querySelector("h1"), data.project, " ", h("span", {}, `sqlferry, ${data.from} to ${data.to}`));
adoptWeights(parseAddress(location.hash).parameters);
show(history.state);
