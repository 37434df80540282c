import { inspect } from "node:util";
import { lacks, launchChromium, openOfflinePage } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import "./dom.js";

const PAGE = `<!doctype html><title> A  page </title><base href="https://example.com/a/b?q"><meta name=x content=y http-equiv=z>
<div id=d class=" one two  one" data-user-id=7 data-x="" dir=RTL hidden lang=hr
  style="COLOR: Red; background-image: url(&quot;a;b&quot;); /* c */ width: 1px !important; width: 2px; --Own: Big">a<b class=two>b</b>c<!--d--></div>
<a id=a href="../c d?e#f" rel="next nofollow" target=_blank>link</a><a id=bare name=n>bare</a><a id=bad href="http://[">bad</a>
<img id=i src=p.png alt=P width=10 srcset="q.png 2x"><time id=time datetime=2024>t</time><ol id=o start=x reversed><li id=li value=4></ol>
<table id=t><caption></caption><tfoot><tr id=foot></tfoot><tr id=r><th><td id=c colspan=0 rowspan=3></tr><thead><tr id=head></table>
<form id=f action=go method=POST><input id=text name=a value=v required><input id=box type=CHECKBOX checked><input id=odd type=x>
<input id=r1 type=radio name=r checked><input id=r2 type=radio name=r><button id=b></button><textarea id=area>x</textarea>
<select id=s><option id=o1 disabled>0<option id=o2> one  1 <option id=o3 value=2>two</select></form><input id=far form=f>
<label id=l for=text></label><svg id=svg viewBox="0 0 1 1"><use id=use xlink:href="#u"/></svg><template id=tpl><i></i></template>`;

/** Each is run on a fresh page, in which `$(id)` finds an element, here and in Chromium. */
const PROGRAMS = [
  "const l = $('d').classList; return [l.length, l[0], l[2], l.item(1), l.item(5), [...l], l.value, String(l), l.contains('on'), [].slice.call(l)]",
  "const l = $('d').classList; l.add('x', 'two'); l.remove('one'); return [l.toggle('y'), l.toggle('y', true), l.toggle('x'), l.replace('two', 'y'), l.replace('no', 'z'), $('d').className]",
  "$('a').classList.remove('x'); return $('a').hasAttribute('class')",
  "$('a').classList.add('a b')",
  "const s = $('d').dataset; s.fooBar = 1; delete s.x; return [s.userId, s.none, 'userId' in s, s['user-id'], { ...s }, $('d').getAttributeNames()]",
  "const s = $('d').style; return [s.color, s.backgroundImage, s['width'], s.getPropertyPriority('width'), s.getPropertyValue('--Own'), s.display, s.length, s[0]]",
  "const s = $('a').style; s.fontSize = '2px'; s.cssFloat = 'left'; s.setProperty('top', '1px', 'important'); s.color = 'red; top: 0'; s.float = ''; return [$('a').getAttribute('style'), s.removeProperty('top'), s.cssText]",
  "return ['a', 'bare', 'bad'].map($).map((a) => [a.href, a.protocol, a.host, a.pathname, a.search, a.hash, a.origin, a.text, a.name, a.target, [...a.relList]])",
  "const a = $('a'); a.href = '/x'; const first = a.outerHTML; a.search = 'k=1'; a.hostname = 'b.example'; a.title = 'T'; return [first, a.outerHTML]",
  "const d = $('d'); const before = d.href; d.href = 'x'; return [before, d.href, d.hasAttribute('href'), d.dir, d.lang, d.hidden, d.value, d.content]",
  "const i = $('i'); i.alt = 'Q'; i.height = 5.5; i.hidden = true; return [i.src, i.srcset, i.width, i.outerHTML, $('time').dateTime, $('l').htmlFor]",
  "const m = document.getElementsByTagName('meta')[0]; m.content += '!'; return [m.name, m.httpEquiv, m.outerHTML, $('tpl').content.childNodes.length]",
  "return [$('o').start, $('o').reversed, $('li').value, $('c').colSpan, $('c').rowSpan, $('c').cellIndex, $('r').rowIndex]",
  "const t = $('t'); const before = ids(t.rows); $('head').remove(); return [before, ids(t.rows), t.tBodies.length, ids(t.tFoot.rows), t.caption.localName, $('r').cells.length]",
  "const f = $('f'); return [f.action, f.method, ids(f.elements), $('far').form.id, ...['text', 'box', 'odd', 'b', 'area', 's'].map($).map((c) => [c.type, c.value, c.checked, c.required])]",
  "const s = $('s'); const before = [s.selectedIndex, $('o2').selected, $('o2').text]; s.value = '2'; return [before, ids(s.selectedOptions), s.options.length, $('o2').selected]",
  "$('r2').checked = true; $('text').value = 'w'; $('area').value = 'y'; return [$('r1').checked, $('r2').checked, $('text').value, $('area').value]",
  "const [id, href] = $('a').attributes; href.value = 'x'; $('a').id = 'z'; return [id.value, id.nodeName, id.ownerElement.outerHTML, $('a')]",
  "const a = $('a'); const rel = a.removeAttributeNode(a.getAttributeNode('rel')); rel.value = 'me'; $('i').setAttributeNode(rel); rel.value += '!'; return [a.outerHTML, $('i').outerHTML]",
  "const n = document.createAttribute('Lang'); n.value = 'x'; return [$('d').setAttributeNode(n).value, $('d').lang, $('d').hasAttributes(), document.body.hasAttributes()]",
  "const u = $('use'), x = 'http://www.w3.org/1999/xlink'; const had = u.getAttributeNS(x, 'href'); u.removeAttributeNS(x, 'href'); return [had, u.hasAttributeNS(x, 'href'), $('svg').getAttributeNS(null, 'viewBox')]",
  "return [['two', 'two one', 'Two', ' ', 'tw'].map((c) => document.getElementsByClassName(c).length), ids(document.getElementsByName('r')), ids(document.getElementsByTagNameNS('http://www.w3.org/2000/svg', '*'))]",
  "document.title += '!'; return [document.title, ids(document.links), ids(document.images), ids(document.forms)]",
  "const nodes = [$('d'), $('d').firstChild, $('a'), $('c'), document]; return nodes.map((a) => nodes.map((b) => a.compareDocumentPosition(b)))",
  "const d = $('d'), copy = d.cloneNode(true), same = d.isEqualNode(copy); copy.lastChild.data = 'x'; return [same, d.isEqualNode(copy), d.isEqualNode(d.cloneNode()), d.isConnected, copy.isConnected, copy.firstChild.getRootNode() === copy, d.TEXT_NODE]",
  "const a = $('a'), text = a.firstChild, rest = text.splitText(2); rest.insertData(1, '-'); rest.deleteData(0, 1); text.appendData('+'); a.append(''); const before = [a.childNodes.length, rest.wholeText, rest.length]; a.normalize(); return [before, a.childNodes.length, text.data]",
  "const a = $('a'); a.innerText = 'x\\n\\r\\n<y'; a.insertAdjacentText('afterBegin', '<'); return [a.insertAdjacentElement('beforeend', $('i')).id, a.innerHTML]",
  `const filter = (n) => n.id === 'f' ? 2 : /^T(BODY|R)$/.test(n.nodeName) ? 3 : 1;
   return ['nextNode', 'previousNode', 'firstChild', 'lastChild', 'nextSibling', 'previousSibling', 'parentNode'].flatMap((move) =>
     ['d', 'c', 't', 'l', 'r'].flatMap((from) => [1, 0x85].map((show) => {
       const walker = document.createTreeWalker(document.body, show, filter), seen = [];
       walker.currentNode = $(from);
       while (walker[move]()) seen.push(walker.currentNode.nodeName);
       return [move, from, seen.join()];
     })))`,
];

function sourceOf(program) {
  return `(document) => {
    const $ = (id) => document.getElementById(id);
    const ids = (list) => [...list].map((element) => element.id);
    try { return JSON.stringify((() => { ${program} })()); } catch (error) { return error.name; }
  }`;
}

describe.skipIf(lacks("chromium"))("as in Chromium", () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await openOfflinePage(browser);
  });
  afterAll(() => browser?.close());

  test.each(PROGRAMS)("%s", async (program) => {
    const document = `new DOMParser().parseFromString(${JSON.stringify(PAGE)}, "text/html")`;
    const expected = await page.evaluate(`(${sourceOf(program)})(${document})`);
    expect(expected).not.toMatch(/^(?:Type|Reference)Error/);
    expect(new Function(`return ${sourceOf(program)}`)()(parse(PAGE))).toBe(expected);
  });
});

test("what is set on a control is written with the page", () => {
  const { body } = parse("<input><input type=checkbox><select><option selected>a<option>b</select>");
  const [text, box, select] = body.children;
  Object.assign(text, { value: "x" });
  Object.assign(box, { checked: true });
  Object.assign(select, { value: "b" });
  expect(body.innerHTML).toBe(
    '<input value="x"><input type="checkbox" checked=""><select><option>a</option><option selected="">b</option></select>',
  );
});

test("attributes and data are shown and copied with their values", () => {
  const link = parse("<a data-a-b=1>").body.firstChild;
  const plain = { name: "data-a-b", localName: "data-a-b", prefix: null, namespaceURI: null, value: "1" };
  expect(JSON.parse(JSON.stringify(link.attributes))).toEqual([plain]);
  expect(inspect(link.attributes[0])).toBe(inspect(plain));
  expect(inspect(link.dataset)).toBe("{ aB: '1' }");
});
