// The weights of the estimate. Those that the reader has changed are part of every address.
const MOST_HOURS = 999999;
const usualWeights = new Map(data.effort.map(item => [item, {least: item.least, most: item.most}]));
const rangeOf = weight => `${weight.least}-${weight.most}`;

/** Why these are no range of hours, or undefined if they are one. */
function weightProblem(least, most) {
  if ([least, most].some(Number.isNaN)) return "Give a number of hours in both boxes.";
  if (least < 0 || most < 0) return "Hours cannot be negative.";
  if (least > most) return "The least is above the most.";
  return most > MOST_HOURS ? `Give at most ${number(MOST_HOURS)} hours.` : undefined;
}

function changedWeights() {
  return Object.fromEntries(data.effort.map(item => [item.setting, rangeOf(item) === rangeOf(usualWeights.get(item)) ? "" : rangeOf(item)]));
}

/** A weight that the address lacks, or gives wrongly, is the usual one. */
function adoptWeights(parameters) {
  for (const item of data.effort) {
    const range = /^([\d.]+(?:e-\d+)?)-([\d.]+(?:e-\d+)?)$/.exec(parameters[item.setting] ?? "");
    const [least, most] = [Number(range?.[1]), Number(range?.[2])];
    Object.assign(item, weightProblem(least, most) ? usualWeights.get(item) : {least, most});
  }
}
