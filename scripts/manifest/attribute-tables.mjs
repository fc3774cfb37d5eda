import ts from 'typescript';
import { attributeName, CAMERA, CONTENT, LOOK } from '../../src/element/attributes.js';

const SOURCE = 'src/element/attributes.ts';
const TABLES = { CONTENT, LOOK, CAMERA };

const oneLine = (parts) => ts.displayPartsToString(parts).replace(/\s+/g, ' ');

/** A type as a reader wants it: no private alias, and keywords spelled out in the order of the `allowed` list. */
function spell(checker, type, allowed) {
  if (type.isStringLiteral()) return `'${type.value}'`;
  if (checker.isArrayType(type)) {
    const item = spell(checker, checker.getTypeArguments(type)[0], allowed);
    return `readonly ${item.includes(' ') ? `(${item})` : item}[]`;
  }
  // A union of interfaces keeps its name.
  if (!type.isUnion() || type.types.every((member) => member.isClassOrInterface()))
    return checker.typeToString(type);
  const words = type.types
    .toSorted((a, b) => allowed.indexOf(a.value) - allowed.indexOf(b.value))
    .map((member) => spell(checker, member, allowed).replace(/^(true|false)$/, 'boolean'));
  return [...new Set(words)].join(' | ');
}

/** A field of the manifest for each row of the tables. Its type is what the row's parser takes. */
function readFields() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram([SOURCE], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(SOURCE));

  return Object.entries(TABLES).flatMap(([table, rules]) =>
    checker
      .getTypeOfSymbol(checker.tryGetMemberInModuleExports(table, module))
      .getProperties()
      .map((row) => {
        const tags = Object.fromEntries(row.getJsDocTags().map(({ name, text }) => [name, oneLine(text)]));
        const [parse] = checker
          .getTypeOfSymbol(checker.getTypeOfSymbol(row).getProperty('parse'))
          .getCallSignatures();
        const allowed = rules[row.name].allowed.split(', ');
        return {
          kind: 'field',
          name: row.name,
          description: oneLine(row.getDocumentationComment(checker)),
          type: { text: spell(checker, checker.getTypeOfSymbol(parse.parameters[0]), allowed) },
          default: tags.default,
          attribute: 'propertyOnly' in tags ? undefined : attributeName(row.name),
          group: table,
        };
      }),
  );
}

/** An analyzer plugin. The element defines its properties from tables, where the analyzer cannot see them. */
export function attributeTables() {
  return {
    name: 'attribute-tables',
    packageLinkPhase({ customElementsManifest }) {
      const element = customElementsManifest.modules[0].declarations.find(({ tagName }) => tagName);
      const fields = readFields();
      element.members.unshift(...fields);
      element.attributes = fields
        .filter((field) => field.attribute)
        .map(({ attribute, name, ...rest }) => ({
          name: attribute,
          fieldName: name,
          ...rest,
          kind: undefined,
        }));
    },
  };
}
