// A build step that makes the functions, imports and exports of each ES module constants. V8 takes a
// module's other bindings to be changeable, and so checks one before every call, even an inlined
// one. The rules are made of small functions, and those checks cost a tenth of their speed.

import type { Options } from 'tsup';
import ts from 'typescript';

type Plugin = NonNullable<Options['plugins']>[number];

export const constBindings: Plugin = {
  name: 'const-bindings',
  renderChunk(code, { path }) {
    if (this.format !== 'esm' || !path.endsWith('.js')) return undefined;
    const { statements } = ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true);
    const functions = statements.filter(ts.isFunctionDeclaration);
    if (functions.length === 0) return undefined;
    const imports = statements.filter(ts.isImportDeclaration);
    const rest = statements.filter(
      (node) => !ts.isImportDeclaration(node) && !ts.isFunctionDeclaration(node),
    );
    // The functions go before the rest, since declarations are hoisted and constants are not.
    const lines = [
      ...imports.map(rewriteImport),
      ...functions.map(rewriteFunction),
      ...rest.map(rewriteIfExport),
    ];
    return { code: lines.join('\n') };
  },
};

function rewriteFunction(node: ts.FunctionDeclaration): string {
  const text = node.getText();
  const name = node.name?.text ?? '';
  return `const ${name} = ${text.replace(/(function\*?) [\w$]+/, '$1')};`;
}

/** A copy is as good as the binding, since no exported variable is ever assigned again. */
function rewriteImport(node: ts.ImportDeclaration): string {
  const bindings = node.importClause?.namedBindings;
  if (!bindings || !ts.isNamedImports(bindings)) return node.getText();
  const from = node.moduleSpecifier.getText();
  const lines = bindings.elements.map(({ name: { text }, propertyName }) => {
    const source = propertyName?.text ?? text;
    return `import { ${source} as ${text}$in } from ${from}; const ${text} = ${text}$in;`;
  });
  return lines.join('\n');
}

function rewriteIfExport(node: ts.Statement): string {
  const isLocalList = ts.isExportDeclaration(node) && !node.moduleSpecifier;
  if (!isLocalList || !node.exportClause || !ts.isNamedExports(node.exportClause))
    return node.getFullText();
  const lines = node.exportClause.elements.map(({ name: { text }, propertyName }) => {
    const source = propertyName?.text ?? text;
    return `const ${text}$out = ${source}; export { ${text}$out as ${text} };`;
  });
  return lines.join('\n');
}
