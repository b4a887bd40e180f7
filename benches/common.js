// What the browser benchmarks share.

export const PHONE = { viewport: { width: 390, height: 844 }, serviceWorkers: "block" };

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value) => `${value.toFixed(1)} ms`;

/** Slows the CPU of a DevTools session's page so many times. */
export const slowDown = (session, rate) => session.send("Emulation.setCPUThrottlingRate", { rate });

/** The middle of each element, by an attribute's value. */
export function middles(page, attribute) {
  return page.locator(`[${attribute}]`).evaluateAll((all, name) => {
    const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
    return Object.fromEntries(all.map((one) => [one.getAttribute(name), middle(one.getBoundingClientRect())]));
  }, attribute);
}
