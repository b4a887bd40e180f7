// gzip can only refer back 32 KB, and near matches are cheaper than far ones. So a wasm file is some 4% smaller when
// each function follows those that it is most like.

/** Functions are compared by the runs of so many bytes that they share. */
const RUN = 6;
/** Over so many bytes, an earlier run's pull falls to a third. */
const REACH = 12_000;

/** @param {Buffer} body */
function runsOf(body) {
  const text = body.toString("latin1");
  return new Set(Array.from({ length: Math.max(0, text.length - RUN + 1) }, (_, start) => text.substr(start, RUN)));
}

/** The indices of these bodies, in the order to write them. @param {Buffer[]} bodies */
export function orderByLikeness(bodies) {
  const runs = bodies.map(runsOf);
  /** Who has each run, and where it was last written. @type {Map<string, { holders: number[], end: number }>} */
  const index = new Map();
  for (const [body, own] of runs.entries()) {
    for (const run of own) {
      const entry = index.get(run) ?? { holders: [], end: -Infinity };
      entry.holders.push(body);
      index.set(run, entry);
    }
  }

  const pulls = new Float64Array(bodies.length);
  const weights = bodies.map(({ length }) => Math.sqrt(length));
  const left = new Set(bodies.keys());
  const order = [];
  let written = 0;
  while (left.size > 0) {
    const next = [...left].reduce((best, body) =>
      pulls[body] / weights[body] > pulls[best] / weights[best] ? body : best,
    );
    left.delete(next);
    order.push(next);
    written += bodies[next].length;
    const fading = Math.exp(-bodies[next].length / REACH);
    for (const body of left) pulls[body] *= fading;
    for (const run of runs[next]) {
      const entry = index.get(run) ?? { holders: [], end: 0 };
      // A run that nearly all have says little.
      const pull = (1 - Math.exp((entry.end - written) / REACH)) / Math.sqrt(entry.holders.length);
      for (const holder of entry.holders) pulls[holder] += pull;
      entry.end = written;
    }
  }
  return order;
}
