// An ESLint rule against CSS that a supported browser lacks.

import { browsersLacking, features, meta, report } from "./data.js";

const { properties, selectors, types, "at-rules": atRules } = features.css;
const FUNCTION_GROUPS = [types, types.color, types.image, types.gradient, types["easing-function"]];
/** Units that MDN lists together. @type {[RegExp, object][]} */
const UNIT_GROUPS = [
  [/^cq/, types.length.container_query_length_units],
  [/^dv/, types.length.viewport_percentage_units_dynamic],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^sv/, types.length.viewport_percentage_units_small],
];

export default {
  meta,
  create(context) {
    const { sourceCode } = context;
    const check = (node, name, feature) => report(context, node, name, browsersLacking(feature));
    const enclosing = (node, type) => sourceCode.getAncestors(node).findLast((each) => each.type === type);

    /** A declaration may have a twin with a vendor's prefix in the same block. */
    function checkDeclared(node, declaration, name, feature) {
      const siblings = sourceCode.getParent(declaration).children ?? [];
      const hasPrefixed = (prefix) =>
        siblings.some(({ property }) => property === prefix + declaration.property);
      report(context, node, name, browsersLacking(feature, hasPrefixed));
    }

    return {
      Declaration: (node) => checkDeclared(node, node, node.property, properties[node.property]),
      "Declaration Identifier"(node) {
        const declaration = enclosing(node, "Declaration");
        const { property } = declaration;
        // A property that is missing altogether has been reported, or is allowed.
        if (browsersLacking(properties[property], () => true).length) return;
        checkDeclared(node, declaration, `${property}: ${node.name}`, properties[property]?.[node.name]);
      },
      Function(node) {
        check(node, `${node.name}()`, FUNCTION_GROUPS.find((group) => group[node.name])?.[node.name]);
      },
      Dimension(node) {
        const group = UNIT_GROUPS.find(([pattern]) => pattern.test(node.unit));
        check(node, node.unit, group?.[1] ?? types.length[node.unit]);
      },
      PseudoClassSelector: (node) => check(node, `:${node.name}`, selectors[node.name]),
      PseudoElementSelector: (node) => check(node, `::${node.name}`, selectors[node.name]),
      "Nth[selector]": (node) => check(node, ":nth-child(of)", selectors["nth-child"].of_syntax),
      "Rule :matches(Rule, Atrule)": (node) => check(node, "Nesting", selectors.nesting),
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      "MediaQuery Feature": (node) => check(node, node.name, atRules.media[node.name]),
      "MediaQuery FeatureRange": (node) => check(node, "A range in @media", atRules.media.range_syntax),
    };
  },
};
