// The differences that docs/compatibility.md lists, each as a way to take it out of an output.

/** @typedef {{ subject: string, appliesTo: RegExp, without: (entries: string[]) => string[] }} Listed */

/** Of a traced tensor's name. It counts the nodes before it, a gradient's among them. */
const NODE_NUMBER = /(?<=Tensor[ (]['"][\w/]+)_\d+(?=[:/])/g;

/**
 * Sorts each call's `tf.print`s by statement. Those of one statement keep their order.
 * @param {string[]} entries
 */
function sortPrints(entries) {
  let group = 0;
  const keyed = entries.map((entry) => {
    const label = /^@(\d+)/.exec(entry)?.[1];
    if (label === undefined) group++;
    return { entry, group, label: Number(label ?? -1) };
  });
  return keyed.sort((a, b) => a.group - b.group || a.label - b.label).map(({ entry }) => entry);
}

/** @type {Listed[]} */
export const LISTED_DIFFERENCES = [
  { subject: "order of effects", appliesTo: /tf\.Variable|tf\.data/, without: sortPrints },
  {
    subject: "merged prints",
    appliesTo: /tf\.Variable/,
    without: (entries) =>
      sortPrints(entries).filter((entry, at, all) => entry[0] !== "@" || entry !== all[at - 1]),
  },
  {
    subject: "gradient graphs",
    appliesTo: /GradientTape/,
    without: (entries) => entries.map((entry) => entry.replace(NODE_NUMBER, "")),
  },
];
