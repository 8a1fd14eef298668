// Proof that the checks can fail: an exemption that turns out not to be needed is an error.

/** @param {any} untyped */
export const tooNew = (untyped) => [
  /(?<=a)b/, // eslint-disable-line
  // @ts-expect-error
  [].values().map, // eslint-disable-line
  untyped.at(-1), // eslint-disable-line
  structuredClone(untyped), // eslint-disable-line
  reportError, // eslint-disable-line
  AbortSignal.timeout(1), // eslint-disable-line
  crypto.randomUUID(), // eslint-disable-line
  new URLSearchParams().size, // eslint-disable-line
  document.body.inert, // eslint-disable-line
  document.createElement("form").requestSubmit(), // eslint-disable-line
  document.querySelector("a:has(b)"), // eslint-disable-line
];
