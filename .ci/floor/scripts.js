// The browser's own objects and members that the scripts use, as TypeScript resolves them.

import ts from "typescript";
import { data, lacking } from "./support.js";

/** Yields `{ path, line, name, browsers }` for each, with the browsers that lack it. */
export function* usesInScripts(paths) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  // The newest library, so that what is too new is named rather than unknown.
  const lib = ["lib.esnext.full.d.ts"];
  const program = ts.createProgram(paths, { ...options, lib });
  const checker = program.getTypeChecker();

  function* visit(node) {
    if (ts.isIdentifier(node)) {
      const declaration = symbolAt(node)?.declarations?.[0];
      if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
        yield [node, featureOf(declaration, node)];
      }
    }
    for (const child of childrenOf(node)) yield* visit(child);
  }

  function symbolAt(node) {
    const { parent } = node;
    const unpacked =
      ts.isBindingElement(parent) &&
      ts.isObjectBindingPattern(parent.parent) &&
      (parent.propertyName ?? parent.name) === node;
    return unpacked
      ? checker.getTypeAtLocation(parent.parent).getProperty(node.text)
      : checker.getSymbolAtLocation(node);
  }

  function featureOf(declaration, { text: name, parent: use }) {
    const { api, javascript } = data;
    const holder = declaration.parent;
    // Such as `AbortSignal.any`, which is declared in the type of a variable.
    if (ts.isTypeLiteralNode(holder)) return api[holder.parent.name?.text]?.[`${name}_static`];
    if (!ts.isInterfaceDeclaration(holder)) {
      const space = ts.findAncestor(declaration, ts.isModuleDeclaration)?.name.text;
      if (space) return javascript.builtins[space]?.[name] ?? api[space]?.[`${name}_static`];
      return javascript.builtins[name] ?? api[name] ?? api[name.toLowerCase()] ?? api.Window[name];
    }
    // The data knows no mixins, so a member is also sought in the object's own line of descent.
    const object = ts.isPropertyAccessExpression(use) ? use.expression : use.parent;
    const owners = [holder.name.text, ...lineOf(checker.getTypeAtLocation(object))];
    return owners
      .map((owner) => owner.replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/, ""))
      .map((owner) => (javascript.builtins[owner] ?? api[owner])?.[name])
      .find(Boolean);
  }

  function lineOf(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(lineOf);
    return [type.symbol?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(lineOf)];
  }

  for (const path of paths) {
    const file = program.getSourceFile(path);
    for (const [node, feature] of visit(file)) {
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      yield { path, line, name: node.text, browsers: lacking(feature) };
    }
  }
}

function childrenOf(node) {
  const children = [];
  ts.forEachChild(node, (child) => void children.push(child));
  return children;
}
