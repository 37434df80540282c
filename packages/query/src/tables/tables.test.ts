import { readFileSync } from "node:fs";
import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { element, evaluate, tableRecords, tables } from "../index.js";

const fixture = (name: string) => readFileSync(new URL(`../../fixtures/cases/${name}`, import.meta.url));
const first = (inside: string) => tables(parse(`<!doctype html><table>${inside}</table>`))[0];
const grid = (inside: string) => first(inside).rows.map((row) => row.join("|"));

describe("pages that other tools get wrong", () => {
  for (const { kind, file, why, rows, expression, value } of JSON.parse(`${fixture("cases.json")}`)) {
    if (kind === "table")
      it(why, () => expect(tables(parse(fixture(file))).map((table) => table.rows)).toEqual([rows]));
    if (kind === "value") it(why, () => expect(evaluate(parse(fixture(file)), expression)).toBe(value));
  }
});

describe("the grid", () => {
  it.each([
    [
      "rowspan=0 runs to the end of its group",
      "<tr><td rowspan=0>a<td>b<tr><td>c<tbody><tr><td>d<td>e",
      ["a|b", "a|c", "d|e"],
    ],
    ["a span ends with its group", "<thead><tr><th rowspan=9>a<th>b<tbody><tr><td>c<td>d", ["a|b", "c|d"]],
    ["footers go last", "<tfoot><tr><td>sum<tbody><tr><td>1", ["1", "sum"]],
    [
      "only the first thead and the first tfoot move",
      "<tfoot><tr><td>f1<tfoot><tr><td>f2<tbody><tr><td>b<thead><tr><td>h1<thead><tr><td>h2",
      ["h1", "f2", "b", "h2", "f1"],
    ],
    ["an invisible cell keeps its slot", "<tr><td style='visibility: hidden'><td>a", ["|a"]],
    [
      "a column that the page's style sheet hides takes none",
      "<style>.k{display:none}</style><tr><td class=k>1<td>a",
      ["a"],
    ],
    ["short rows are filled", "<tr><td>a<tr><td>b<td>c<tr>", ["a|", "b|c", "|"]],
    [
      "spans are read as a browser reads them",
      "<tr><td colspan=' 2px'>a<td colspan=0>b<td colspan=-2 rowspan=x>c",
      ["a|a|b|c"],
    ],
    [
      "the earlier of two overlapping cells keeps the slot",
      "<tr><td>a<td rowspan=2>b<tr><td colspan=3>c",
      ["a|b|", "c|b|c"],
    ],
    ["a span keeps its column past a gap", "<tr><td>a<td>b<td rowspan=2>c<tr><td>d", ["a|b|c", "d||c"]],
    ["hidden rows and cells take no slot", "<tr><td hidden>key<td>a<tr style='display: none'><td>b", ["a"]],
  ])("%s", (_, html, rows) => expect(grid(html)).toEqual(rows));

  it("holds colspan to 1,000", () => expect(first("<tr><td colspan=99999>").rows[0]).toHaveLength(1000));

  it("refuses more slots than the limit, counted over the page", () => {
    const table = "<table><tr><td colspan=6></table>";
    expect(tables(parse(table, { limits: { tableSlots: 10 } }))).toHaveLength(1);
    expect(() => tables(parse(table + table, { limits: { tableSlots: 10 } }))).toThrow(/tableSlots/);
    expect(() => first("<tr><td colspan=1000 rowspan=0>".repeat(5000))).toThrow(/tableSlots/);
  });

  it("refuses a long text repeated over many slots", () => {
    expect(() => first(`<tr><td colspan=1000 rowspan=0>${"x".repeat(100_000)}${"<tr>".repeat(100)}`)).toThrow(
      /outputSize/,
    );
  });
});

describe("cells", () => {
  it("keep lines apart and collapse other white space", () => {
    expect(grid("<tr><td> a\n <b>b</b>c<br> d<p>e</p><td>&nbsp;<td><pre>f  g</pre>")).toEqual(["a bc\nd\ne||f  g"]);
  });

  it("leave out every kind of sort key", () => {
    const html = `<span class=sortkey>1</span><span style="visibility:hidden">00</span><script>x</script>5`;
    expect(grid(`<tr><td>${html}`)).toEqual(["5"]);
  });

  it("hold a nested table's text, whose rows are a table of their own", () => {
    const found = tables(parse("<table><tr><td>a<table><tr><td>b<td>c<tr><td>d</table><td>e</table>"));
    expect(found.map((table) => table.rows)).toEqual([
      [["a\nb c\nd", "e"]],
      [
        ["b", "c"],
        ["d", ""],
      ],
    ]);
  });

  it("are read at any depth", () => {
    const found = tables(parse(`${"<table><tr><td>".repeat(4900)}x`));
    expect(found.filter((table) => table.rows[0][0] === "x")).toHaveLength(4900);
  });
});

describe("headers", () => {
  it("are joined from the top down", () => {
    const table = first(
      "<caption>Rain</caption><tr><th rowspan=2>Town<th colspan=2>2024<tr><th>May<th>June<tr><th>Ely<td>4<td>7",
    );
    expect(table).toMatchObject({ caption: "Rain", headerRows: 2, columns: ["Town", "2024 / May", "2024 / June"] });
    expect(tableRecords(table)).toEqual([{ Town: "Ely", "2024 / May": "4", "2024 / June": "7" }]);
  });

  it("give every column a name of its own", () => {
    const table = first("<tr><td><th>a<th>a<th>a 2<th>__proto__<tr><td>1<td>2<td>3<td>4<td>5");
    expect(table.columns).toEqual(["column 1", "a", "a 3", "a 2", "__proto__"]);
    expect(Object.values(tableRecords(table)[0])).toEqual(["1", "2", "3", "4", "5"]);
  });

  it("do not take in row headings or a section's title", () => {
    expect(first("<tr><th>Born<td>1970<tr><th>Died<td>").headerRows).toBe(0);
    expect(first("<tr><th>a<th>b<tr><th>c<td><tr><th>d<td>1").headerRows).toBe(1);
    expect(first("<tr><th>a<th>b<tr><th colspan=2>Fruit<tr><td>1<td>2").headerRows).toBe(1);
  });
});

it("chooses tables by a selector for them or for what holds them", () => {
  const document = parse("<table></table><div id=d><table id=t><tr><td><table></table></table></div>");
  const chosen = (selector: string) => tables(document, { selector }).map((table) => table.index);
  expect([chosen("#t"), chosen("#d"), chosen("table"), chosen("nav")]).toEqual([[1], [1], [0, 1, 2], []]);
  const [table] = tables(element(document, "#t"));
  expect(table.element.id).toBe("t");
  expect(Object.keys(table)).not.toContain("element");
});

describe("a cell's numbers", () => {
  it.each([
    ["1,234<sup class=reference><a href=#n>[2]</a></sup>", "1,234"],
    ["1,234<a href=#n><sup>2</sup></a>", "1,234"],
    ["1,234<sup>†</sup>", "1,234"],
    ["1,234<sup>2</sup>", "1,234^2"],
    ["1.6×10<sup>−19</sup> C", "1.6×10^−19 C"],
    ['2<span style="vertical-align: super">10</span>', "2^10"],
    ["101<sub>2</sub>", "101_2"],
    ["5 m<sup>2</sup>, 1<sup>st</sup>, H<sub>2</sub>O", "5 m2, 1st, H2O"],
    ["1<sup>1</sup>⁄<sub>2</sub>", "1 1⁄2"],
    ["$12<sup>99</sup>", "$12.99"],
    ["1.299<small>50</small> €", "1.299,50 €"],
    ["<s>20</s>15", "15"],
    ["<del>20</del>", "20"],
    ["<img alt=France> France", "France"],
    ["<a href=/><img alt=' Yes '></a>", "Yes"],
  ])("%s is %s", (html, text) => expect(grid(`<tr><td>${html}`)).toEqual([text]));
});

describe("headers that the caller names", () => {
  const page = parse("<table><tr><td colspan=3>Harvest<tr><td>Crop<td>2024<td>2023<tr><td>Peas<td>7<td>5</table>");

  it("are taken whatever their markup, and keep their order in JSON", () => {
    const records = tableRecords(tables(page, { skipRows: 1, headerRows: 1 })[0]);
    expect(JSON.stringify(records)).toBe('[{"Crop":"Peas","2024":"7","2023":"5"}]');
    expect(structuredClone(records)).toEqual([{ Crop: "Peas", 2024: "7", 2023: "5" }]);
    expect(tables(page, { headerRows: 2 })[0].columns[1]).toBe("Harvest / 2024");
    expect(tables(parse("<table><tr><th>a<tr><td>b"), { headerRows: 0 })[0].columns).toEqual(["column 1"]);
  });

  it("must be a count", () => expect(() => tables(page, { headerRows: -1 })).toThrow(RangeError));
});
