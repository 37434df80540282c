// A build step that says the same thing in a form that V8 can optimize further: the parser gains a sixth.
//
// V8 folds a module's own `const` into the code that uses it, but reads a `var`, a function declaration, an import and
// an export afresh at every use, and esbuild writes nothing else. And `text.charCodeAt` becomes a hash lookup once its
// site has met more than four of V8's kinds of string, which slices and joins of one- and two-byte text soon are.
import MagicString from "magic-string";
import ts from "typescript";

/** In full at each site: a name for it would be folded only until esbuild, in a user's build, made that name a `var` again. */
const CHAR_CODE_AT = "String.prototype.charCodeAt";

function eachNode(root: ts.Node, visit: (node: ts.Node) => void): void {
  visit(root);
  root.forEachChild((child) => eachNode(child, visit));
}

function targetOf(node: ts.Node): ts.Node | undefined {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined;
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    return node.operator === PlusPlusToken || node.operator === MinusMinusToken ? node.operand : undefined;
  }
  return ts.isForInStatement(node) || ts.isForOfStatement(node) ? node.initializer : undefined;
}

function namesIn(root: ts.Node): string[] {
  const names: string[] = [];
  eachNode(root, (node) => ts.isIdentifier(node) && names.push(node.text));
  return names;
}

/** Every name that is assigned to, in whatever scope: to count too many only leaves a `var` as it was. */
function assignedNames(file: ts.SourceFile): Set<string> {
  const assigned = new Set<string>();
  eachNode(file, (node) => {
    const target = targetOf(node);
    if (!target || ts.isPropertyAccessExpression(target) || ts.isElementAccessExpression(target)) return;
    for (const name of namesIn(target)) assigned.add(name);
  });
  return assigned;
}

function declareConstants(output: MagicString, statement: ts.VariableStatement, assigned: Set<string>): void {
  let previousEnd = statement.getStart();
  for (const declaration of statement.declarationList.declarations) {
    const { name, initializer } = declaration;
    const isConstant = initializer && !namesIn(name).some((each) => assigned.has(each));
    const separator = previousEnd === statement.getStart() ? "" : ";\n";
    output.update(previousEnd, declaration.getStart(), `${separator}${isConstant ? "const" : "var"} `);
    previousEnd = declaration.end;
    // No module has side effects, so a user's bundler may drop a table that the program does not read.
    if (isConstant && (ts.isCallExpression(initializer) || ts.isNewExpression(initializer))) {
      output.appendLeft(initializer.getStart(), "/* @__PURE__ */ ");
    }
    // An enum is built on `Name || {}`, which would read the constant before it is set.
    const seed = isConstant && ts.isCallExpression(initializer) ? initializer.arguments[0] : undefined;
    if (seed?.getText() === `${name.getText()} || {}`) output.update(seed.getStart(), seed.end, "{}");
  }
}

function hoistAsConstant(output: MagicString, declaration: ts.FunctionDeclaration, name: string, top: number): void {
  output.prependRight(declaration.getStart(), `const ${name} = `).appendLeft(declaration.end, ";\n");
  // Under its own name, a function expression would get a scope of its own.
  output.remove((declaration.name as ts.Identifier).getStart(), (declaration.name as ts.Identifier).end);
  if (declaration.getStart() !== top) output.move(declaration.getStart(), declaration.end, top);
}

/** The identifiers that stand for variables inside functions, by name. Only there does folding gain anything. */
function usesInFunctions(file: ts.SourceFile): Map<string, ts.Identifier[]> {
  const uses = new Map<string, ts.Identifier[]>();
  eachNode(file, (node) => {
    if (!ts.isIdentifier(node) || !ts.findAncestor(node.parent, ts.isFunctionLike)) return;
    const { name, propertyName } = node.parent as { name?: ts.Node; propertyName?: ts.Node };
    if (propertyName === node || (name === node && !ts.isShorthandPropertyAssignment(node.parent))) return;
    if (!uses.get(node.text)?.push(node)) uses.set(node.text, [node]);
  });
  return uses;
}

/**
 * esbuild imports a name once for each source file that does. All share one copy here, since copies weigh on users'
 * bundles. It gives no inner variable the name of an outer one, so a name alone tells what an identifier means.
 */
function copyImports(output: MagicString, file: ts.SourceFile, uses: Map<string, ts.Identifier[]>): void {
  const copies = new Map<string, string>();
  const statements = file.statements.filter(ts.isImportDeclaration);
  for (const statement of statements) {
    output.remove(statement.getStart(), statement.end);
    const bindings = statement.importClause?.namedBindings;
    const from = statement.moduleSpecifier.getText();
    // Another project's export may change after it is imported; `copyExports` sees to it that ours do not.
    if (!bindings || !ts.isNamedImports(bindings) || !/^"(?:\.|@tagmill)/.test(from)) continue;
    for (const { name, propertyName = name } of bindings.elements) {
      const copy = `${propertyName.text}$${from.replace(/\W/g, "_")}`;
      for (const use of uses.get(name.text) ?? []) {
        const key = ts.isShorthandPropertyAssignment(use.parent) ? `${use.text}: ` : "";
        output.update(use.getStart(), use.end, key + copy);
        if (!copies.has(copy)) copies.set(copy, `const ${copy} = ${name.text};`);
      }
    }
  }
  // Imports come first for tools that turn them into calls of `require` where they stand. No chunk has side effects,
  // so one from which nothing is taken need not be loaded.
  const needed = statements.filter((one) => one.importClause || !one.moduleSpecifier.getText().startsWith('"./chunk-'));
  output.prepend([...needed.map((statement) => statement.getText()), ...copies.values(), ""].join("\n"));
}

function copyExports(
  output: MagicString,
  statement: ts.ExportDeclaration,
  variables: Set<string>,
  isUsed: (name: string) => boolean,
): void {
  if (statement.moduleSpecifier || !statement.exportClause || !ts.isNamedExports(statement.exportClause)) return;
  for (const element of statement.exportClause.elements) {
    const { name, propertyName: local = name } = element;
    if (variables.has(local.text)) throw new Error(`${local.text} is exported, so it must not be assigned to`);
    if (!isUsed(local.text)) continue;
    output.appendLeft(statement.getStart(), `const ${name.text}$out = ${local.text};\n`);
    output.update(element.getStart(), element.end, `${name.text}$out as ${name.text}`);
  }
}

function callCharCodeAtDirectly(output: MagicString, file: ts.SourceFile): void {
  eachNode(file, (node) => {
    if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return;
    const { expression: text, name } = node.expression;
    if (name.text !== "charCodeAt" || ts.isOptionalChain(node)) return;
    output.prependRight(text.getStart(), `${CHAR_CODE_AT}.call(`).update(text.end, node.arguments.pos, ", ");
  });
}

/** Rewrites one ES module of esbuild's output. */
export function foldable(code: string): string {
  const file = ts.createSourceFile("chunk.js", code, ts.ScriptTarget.Latest, true);
  const output = new MagicString(code);
  const assigned = assignedNames(file);
  const top = file.statements[0]?.getStart() ?? 0;
  const uses = usesInFunctions(file);
  callCharCodeAtDirectly(output, file);
  copyImports(output, file, uses);
  for (const statement of file.statements) {
    if (ts.isVariableStatement(statement)) declareConstants(output, statement, assigned);
    else if (ts.isExportDeclaration(statement)) copyExports(output, statement, assigned, (name) => uses.has(name));
    else if (ts.isFunctionDeclaration(statement) && statement.name && !assigned.has(statement.name.text)) {
      hoistAsConstant(output, statement, statement.name.text, top);
    }
  }
  return output.toString();
}
