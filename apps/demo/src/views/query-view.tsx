import type { ReactNode } from "react";
import { Segments } from "../parts/controls.js";
import { Empty, ViewFrame } from "../parts/view-frame.js";
import type { QueryKind } from "../tasks/query.js";
import { useSettings } from "../workspace/store.js";
import { QUERY_KINDS, QueryBox, QueryResults, QueryYield, useQuery } from "./asking.js";

const HELP: Record<QueryKind, { hint: string; call: string }> = {
  selector: {
    hint: "Any CSS selector, such as li:has(> a[href]) or :is(h2, h3) + p.",
    call: "elements(document, selector)",
  },
  xpath: {
    hint: "XPath 1.0, such as //a/@href, //h2/following-sibling::p[1] or count(//li).",
    call: "xpath(document, expression)",
  },
  expression: {
    hint: "Find with element, elements, attrVal or content. Shape with text, match or join. Type with integer, decimal, date or anyURI. Fall back with orelse.",
    call: "evaluate(document, expression)",
  },
  recipe: {
    hint: "YAML or JSON: each selects the records, and every field is an expression inside one. Tab indents; Escape and then Tab moves on.",
    call: "records(document, recipe)",
  },
};

export function QueryView(): ReactNode {
  const [queries, change] = useSettings("query");
  const { kind } = queries;
  const asked = useQuery(kind, queries[kind]);
  const answer = asked.task.result;
  const controls = (
    <>
      <Segments label="Kind of query" options={QUERY_KINDS} value={kind} onChange={(kind) => change({ kind })} />
      <span className="spacer" />
      <QueryYield asked={asked} />
    </>
  );
  const input = (
    <div className="query-input">
      <QueryBox asked={asked} onChange={(typed) => change({ [kind]: typed })} />
      <p className="hint">{HELP[kind].hint}</p>
    </div>
  );
  return (
    <ViewFrame
      about="Pull out elements, one typed value, or a table of records. Matches are marked in the source."
      call={HELP[kind].call}
      task={asked.task}
      controls={controls}
      input={input}
    >
      {answer === null && <Empty title="Ask something">Results follow as you type.</Empty>}
      {answer && <QueryResults answer={answer} />}
    </ViewFrame>
  );
}
