// The report's data, with its indexes turned into references.
const dataText = document.getElementById("data").textContent;
const data = JSON.parse(dataText);
const STATUSES = ["converted", "review", "manual", "unparsed"];

const gravity = unit => STATUSES.indexOf(unit.status);
const linesOf = file => file.lines ??= file.text.split("\n");
const placeOf = item => `${item.path}:${item.line}`;
const titleOf = item => `${item.kind} ${item.name}`.trim();

// An object that is not defined has no place in the graph if only a statement such as GRANT uses it.
const undefinedObjects = new Map(data.objects.filter(object => object.isMissing).map(object => [titleOf(object), object]));
for (const missing of data.missing) {
  missing.object = undefinedObjects.get(titleOf(missing));
  if (!missing.object) data.objects.push(missing.object = {name: missing.name, kind: missing.kind, isMissing: true});
  missing.object.users = missing.users.map(index => data.units[index]);
}

for (const object of data.objects) {
  Object.assign(object, {units: [], needs: [], neededBy: [], status: object.isMissing ? "missing" : "converted"});
}

data.units.forEach((unit, index) => {
  const [file, object] = [data.files[unit.file], data.objects[unit.object]];
  Object.assign(unit, {index, file, object, path: file.name, folder: file.folder, findings: []});
  object?.units.push(unit);
  if (object && !object.isMissing && gravity(unit) > gravity(object)) object.status = unit.status;
});

for (const finding of data.findings) {
  finding.unit = data.units[finding.unit];
  finding.unit?.findings.push(finding);
}

for (const [fromIndex, use, toIndex] of data.edges) {
  const edge = {from: data.objects[fromIndex], use, to: data.objects[toIndex]};
  edge.from.needs.push(edge);
  edge.to.neededBy.push(edge);
}
