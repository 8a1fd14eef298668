// The oldest browsers in which the client must work, and what MDN's tables say that they have.

import { createRequire } from "node:module";

export const oldest = { chrome: 90, safari: 15 };
export const browsers = ["chrome 90", "safari 15.0", "ios_saf 15.0"];
export const lacking = `is missing from one of: ${browsers.join(", ")}.`;

export const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** `prefixes` are those under which the feature is written as well. */
export function worksIn(browser, feature, prefixes = []) {
  const since = (version) => parseFloat(`${version}`.replace("≤", "")) <= oldest[browser];
  const works = ({ version_added, version_removed, flags, prefix, alternative_name }) =>
    since(version_added) && !since(version_removed) && !flags && !alternative_name && (!prefix || prefixes.includes(prefix));
  return [feature.__compat?.support[browser] ?? []].flat().some(works);
}

export const isTooNew = (feature, prefixes) =>
  Boolean(feature?.__compat) && !Object.keys(oldest).every((browser) => worksIn(browser, feature, prefixes));
