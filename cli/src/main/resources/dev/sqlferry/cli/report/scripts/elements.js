// Builders of elements. The user's text only ever becomes text nodes and attribute values.
const isGiven = value => value !== false && value !== undefined;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (isGiven(value)) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (isGiven(child)) node.append(child);
  return node;
}

function refill(node, ...children) {
  node.replaceChildren();
  return fill(node, {}, children);
}

const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const classes = (...names) => names.filter(Boolean).join(" ");

const NUMBERS = new Intl.NumberFormat("en", {maximumFractionDigits: 1});
const number = value => NUMBERS.format(value);
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const sum = values => values.reduce((total, value) => total + value, 0);

const status = (name, text = name) => h("span", {class: `status ${name}`}, text);
const card = (size, title, ...content) => h("section", {class: size}, h("h2", {}, title), content);
const faint = (...content) => h("p", {class: "faint"}, content);
const notice = (...content) => h("p", {class: "notice", role: "status"}, content);

/** Columns of numbers are set to the right. On a narrow screen, each row of a table of the style "stacked" is a paragraph. */
function table(headings, rows, style = "") {
  const isNumber = column => rows.some(row => typeof row[column] === "number");
  const columns = (rows[0] ?? headings).map((_, i) => ({class: isNumber(i) && "number", "data-label": headings[i]}));
  return h("table", {class: style},
    headings.length > 0 && h("thead", {}, h("tr", {}, headings.map((heading, i) => h("th", {class: columns[i].class}, heading)))),
    h("tbody", {}, rows.map(row => h("tr", {}, row.map((value, i) => h("td", columns[i], typeof value === "number" ? number(value) : value))))));
}

/** The headings of the panes stay at the top of the screen. */
const HEADINGS_HEIGHT = 30;

function isInView(element) {
  const {top, bottom} = element.getBoundingClientRect();
  return top >= HEADINGS_HEIGHT && bottom <= innerHeight;
}

/** Leaves it high on the screen, with some of what comes before it. */
function reveal(element) {
  const {top, bottom} = element.getBoundingClientRect();
  if (top < HEADINGS_HEIGHT || bottom > innerHeight * 0.45) scrollBy(0, top - innerHeight * 0.2);
}
