/**
 * The children of a node in the format of html5lib's tree tests. It uses only the DOM's names and nothing from outside
 * itself, so the same function describes a Tagmill tree and, passed into a page, Chromium's.
 */
export function dumpTree(root: Node): string {
  const prefixes: Record<string, string> = {
    "http://www.w3.org/2000/svg": "svg ",
    "http://www.w3.org/1998/Math/MathML": "math ",
    "http://www.w3.org/1999/xlink": "xlink ",
    "http://www.w3.org/XML/1998/namespace": "xml ",
    "http://www.w3.org/2000/xmlns/": "xmlns ",
  };
  const lines: string[] = [];
  const pending: [Node, string][] = [[root, ""]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, indent] = next;
    const inner = node === root ? "| " : `${indent}  `;
    // In a browser, a form's controls shadow its properties by name.
    const holder =
      node.nodeName === "FORM" || typeof node.nodeName !== "string" ? globalThis.HTMLFormElement?.prototype : undefined;
    const [type, children, attributes, localName, namespace] = [
      "nodeType",
      "childNodes",
      "attributes",
      "localName",
      "namespaceURI",
    ].map((key) => Reflect.get(holder ?? node, key, node));
    for (const child of [...children].reverse()) pending.push([child, inner]);
    if (node === root) continue;
    if (type === 1) {
      lines.push(`${indent}<${prefixes[namespace] ?? ""}${localName}>`);
      const pairs = [...attributes].map((at: Attr) => [
        (prefixes[at.namespaceURI ?? ""] ?? "") + at.localName,
        at.value,
      ]);
      for (const [name, value] of pairs.sort((a, b) => (a[0] < b[0] ? -1 : 1)))
        lines.push(`${inner}${name}="${value}"`);
      if (localName === "template" && !prefixes[namespace])
        pending.push([(node as HTMLTemplateElement).content, inner]);
    } else if (type === 3) lines.push(`${indent}"${node.nodeValue}"`);
    else if (type === 7) lines.push(`${indent}<?${node.nodeName} ${node.nodeValue}?>`);
    else if (type === 8) lines.push(`${indent}<!-- ${node.nodeValue} -->`);
    else if (type === 11) lines.push(`${indent}content`);
    else {
      const { name, publicId, systemId } = node as DocumentType;
      lines.push(`${indent}<!DOCTYPE ${name}${publicId || systemId ? ` "${publicId}" "${systemId}"` : ""}>`);
    }
  }
  return lines.join("\n");
}
