// An ESLint rule. The compat plugin sees little but globals; this asks TypeScript whose member each name is.

import { fileURLToPath } from "node:url";
import ts from "typescript";

import { api, isTooNew, javascript, lacking, oldest, worksIn } from "./browsers.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const { config } = ts.readConfigFile(`${here}tsconfig.json`, ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, here);
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

const owners = { ...api, ...javascript.builtins };
const members = Object.values(owners).flatMap(Object.entries);

const lineage = (type) => [type.symbol?.name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineage)];

function isMissing({ expression, name: { text: name }, parent }) {
  const type = checker.getTypeAtLocation(expression).getNonNullableType();
  if (type.flags & ts.TypeFlags.Any) {
    // Of a value with no type, only a method that nothing in an old browser has can be told.
    const namesakes = members.filter(([each]) => each === name).map(([, feature]) => feature);
    const lacks = (browser) => !namesakes.some((feature) => worksIn(browser, feature));
    return ts.isCallExpression(parent) && namesakes.length > 0 && Object.keys(oldest).some(lacks);
  }
  const names = (type.types ?? [type]).flatMap(lineage);
  return isTooNew(owners[expression.getText()]?.[`${name}_static`]) || names.some((owner) => isTooNew(owners[owner]?.[name]));
}

export default {
  create(context) {
    const file = program.getSourceFile(context.filename);
    function visit(node) {
      if (ts.isPropertyAccessExpression(node) && isMissing(node)) {
        context.report({ loc: context.sourceCode.getLocFromIndex(node.name.getStart()), message: `${node.name.text} ${lacking}` });
      }
      ts.forEachChild(node, visit);
    }
    return { Program: () => file && visit(file) };
  },
};
