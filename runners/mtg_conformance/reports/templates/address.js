// The address holds the open case and the filters: #ID/EDITION?show=fail&topic=combat

const FILTERS = ["search", "show", "engine", "edition", "topic", "rule", "cause", "lacks"];
const NO_FILTERS = Object.fromEntries(FILTERS.map((id) => [id, ""]));

const encoded = (id) => encodeURIComponent(id.toWellFormed?.() ?? id);
const anchorOf = (row) => `${encoded(row.testCase.id)}/${row.edition}`;
const linkTo = (row) => `${location.href.split("#")[0]}#${anchorOf(row)}`;

function addressOf(row, filters) {
  const query = String(new URLSearchParams(Object.entries(filters).filter(([, value]) => value)));
  return `#${row ? anchorOf(row) : ""}${query && "?"}${query}`;
}

// Without an edition, a link leads to the case's most urgent result.
function readAddress() {
  const [, anchor, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  const given = new URLSearchParams(query);
  const [id, edition] = anchor.split("/").map((part) => new URLSearchParams(`_=${part.replaceAll("+", "%2B")}`).get("_"));
  return {
    filters: Object.fromEntries(FILTERS.map((name) => [name, given.get(name) ?? ""])),
    asked: anchor && id + (edition ? ` in ${edition}` : ""),
    row: anchor ? rows.find((row) => row.testCase.id === id && (!edition || row.edition === edition)) : undefined,
  };
}
