// A Stylelint rule for what the compat plugin lets by: a new keyword with no fallback, or a missing prefix.

import stylelint from "stylelint";

import { css, isTooNew, lacking } from "./browsers.js";

const ruleName = "client/declarations";

export default stylelint.createPlugin(ruleName, (_, { harmless }) => (root, result) => {
  root.walkDecls((node) => {
    if (harmless.includes(`properties.${node.prop}`)) return;
    const property = css.properties[node.prop];
    const prefixes = node.parent.some(({ prop }) => prop === `-webkit-${node.prop}`) ? ["-webkit-"] : [];
    const hasFallback = node.parent.nodes.find(({ prop }) => prop === node.prop) !== node;
    const keywords = hasFallback ? [] : node.value.split(/[\s,]+/).map((word) => property?.[word]);
    if ([property, ...keywords].some((feature) => isTooNew(feature, prefixes))) {
      stylelint.utils.report({ ruleName, result, node, message: `"${node}" ${lacking}` });
    }
  });
});
