// The drawing around one object: a tree of what comes before it to the left, and one of what comes after it to the right.
// An object that is reached in two ways is drawn twice, so that no arrow has to cross a box.
const TREE = {depth: 3, neighbours: 24, height: 9};
const BOX = {width: 200, height: 42, across: 240, down: 50, margin: 12};

const goesForward = edge => edge.use === "writes" || edge.use === "calls";
const DIRECTIONS = [{sign: -1, isForward: false}, {sign: 1, isForward: true}];

function steps(object, isForward) {
  return [
    ...object.needs.filter(edge => goesForward(edge) === isForward).map(edge => ({edge, object: edge.to})),
    ...object.neededBy.filter(edge => goesForward(edge) !== isForward).map(edge => ({edge, object: edge.from})),
  ];
}

/** A further level shares the height of the frame, so that it pushes no nearer object out. One box stands for what has no room. */
function treeFrom(focus, isForward) {
  const root = {object: focus};
  const opened = new Set();
  let level = [root];
  for (let depth = 0; depth < TREE.depth && level.length <= TREE.height; depth++) {
    const room = depth === 0 ? TREE.neighbours : Math.floor(TREE.height / level.length);
    for (const node of level.filter(({object}) => object && !opened.has(object) && opened.add(object))) {
      const all = steps(node.object, isForward);
      node.children = all.length > room ? [...all.slice(0, room - 1), {more: all.length - room + 1, of: node.object}] : all;
    }
    level = level.flatMap(node => node.children ?? []);
  }
  return root;
}

function laidOut(focus) {
  const layout = d3.tree().nodeSize([BOX.down, BOX.across]).separation((a, b) => a.parent === b.parent ? 1 : 1.1);
  return DIRECTIONS.flatMap(({sign, isForward}) => layout(d3.hierarchy(treeFrom(focus, isForward))).descendants()
    .map(node => Object.assign(node, {left: sign * node.y, top: node.x})));
}

function arrow(node) {
  const [from, to] = node.left < 0 ? [node, node.parent] : [node.parent, node];
  const [x1, x2] = [from.left + BOX.width, to.left];
  const [y1, y2] = [from.top, to.top].map(top => top + BOX.height / 2);
  const middle = (x1 + x2) / 2;
  return svg("path", {class: node.data.edge?.use ?? "more", d: `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`, "marker-end": "url(#head)"});
}

function box({data: {object, more, of}, depth}, style) {
  if (!object) {
    const text = `${number(more)} more`;
    return depth === 1 ? h("span", {class: "box more", style}, `${text}, listed below`) : h("a", {class: "box more", style, href: address("graph", objectParameters(of))}, text);
  }
  return h(depth === 0 ? "span" : "a", {
    class: classes("box", object.status, object.holdsRows && "rows", depth === 0 && "focus"), style,
    href: depth > 0 && address("graph", objectParameters(object)), title: titleOf(object),
  }, h("span", {class: "name"}, h("bdi", {}, object.name)), h("span", {class: "faint"}, `${object.kind}, ${object.status}`));
}

/** `centre` scrolls the frame to the object, once it is in the document. */
function drawing(focus) {
  const nodes = laidOut(focus);
  const branches = nodes.filter(node => node.parent);
  const [left, top] = ["left", "top"].map(side => Math.min(...nodes.map(node => node[side])) - BOX.margin);
  const width = Math.max(...nodes.map(node => node.left)) + BOX.width + BOX.margin - left;
  const height = Math.max(...nodes.map(node => node.top)) + BOX.height + BOX.margin - top;
  const boxes = [nodes[0], ...branches].map(node =>
    box(node, `left: ${node.left - left}px; top: ${node.top - top}px; width: ${BOX.width}px; height: ${BOX.height}px`));
  const head = svg("marker", {id: "head", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 7, markerHeight: 7, markerUnits: "userSpaceOnUse"},
    svg("path", {d: "M0 0L8 4L0 8z"}));
  const frame = h("div", {class: "frame", tabindex: 0, role: "group", "aria-label": `What comes before and after ${focus.name}`},
    h("div", {class: "tree"}, svg("svg", {width, height, viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": true}, head, branches.map(arrow)), boxes));
  return {
    element: frame,
    centre: () => frame.scrollTo(BOX.width / 2 - left - frame.clientWidth / 2, BOX.height / 2 - top - frame.clientHeight / 2),
  };
}
