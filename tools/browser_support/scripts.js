// An ESLint rule against built-ins and web APIs that a supported browser lacks.
// A name alone does not say whose `timeout` or `with` it is, so TypeScript is asked where it is declared.

import { API } from "typescript/sync";
import { browsersLacking, features, meta, report } from "./data.js";

const { api } = features;
const { builtins } = features.javascript;
const BROWSER_DECLARATIONS = /\/lib\.[\w.]+\.d\.ts$/;
let checker;

function typeChecker(cwd) {
  checker ??= new API({ cwd }).createSnapshot({ openProjects: ["tsconfig.json"] }).getProjects()[0].checker;
  return checker;
}

/**
 * The entries in MDN's data that a symbol may be.
 * @param {import("typescript/sync").Symbol} symbol
 * @param {string} [objectName] what stands before the dot
 */
function entriesFor(symbol, objectName = "") {
  const { name } = symbol;
  const declaredIn = symbol.getParent()?.name;
  if (!declaredIn) return [api[name] ?? builtins[name] ?? api.Window[name]];
  const owner = declaredIn.replace(/^Readonly|Constructor$/, "").replace(/^\w+\d+\w*Array$/, "TypedArray");
  const exact =
    api[objectName]?.[`${name}_static`] ??
    api[owner]?.[name] ??
    (builtins[owner] ?? builtins.Intl[owner])?.[name];
  // TypeScript declares shared members in mixins. MDN lists them under each interface, or as globals.
  return exact ? [exact] : [api[name], ...Object.values(api).map((each) => each[name])].filter(Boolean);
}

export default {
  meta,
  create(context) {
    const types = typeChecker(context.cwd);

    function check(node, symbol, objectName) {
      if (!symbol?.declarations.some(({ path }) => BROWSER_DECLARATIONS.test(path))) return;
      const lacking = entriesFor(symbol, objectName).map((entry) => browsersLacking(entry));
      if (lacking.length && lacking.every((browsers) => browsers.length)) {
        report(context, node, symbol.name, lacking[0]);
      }
    }

    const symbolAt = (node) => types.getSymbolAtPosition(context.filename, node.range[0]);
    return {
      Program(program) {
        const { through, variables } = context.sourceCode.getScope(program);
        const globals = [...through, ...variables.flatMap((variable) => variable.references)];
        for (const { identifier } of globals) check(identifier, symbolAt(identifier));
      },
      "MemberExpression[computed=false]"({ object, property }) {
        check(property, symbolAt(property), object.name);
      },
      "VariableDeclarator[init] > ObjectPattern > Property[computed=false]"({ key, parent }) {
        const { init } = parent.parent;
        const type = types.getTypeAtPosition(context.filename, (init.property ?? init).range[0]);
        if (type && key.name) check(key, types.getPropertyOfType(type, key.name), init.name);
      },
    };
  },
};
