"use strict";
// Whatever comes from a report reaches the page as a text node, never as markup.

const data = JSON.parse(document.getElementById("data").textContent);
const PAGE = 100;
const STANDINGS = ["pass", "fail", "error", "unsupported"];
const SIGNS = { pass: "✓", fail: "✕", error: "!", unsupported: "○", "not run": "–" };
const FILTERS = ["search", "show", "engine", "edition", "topic", "rule"];
const byId = (id) => document.getElementById(id);
const inOrder = new Intl.Collator("en", { numeric: true }).compare;
const number = (count) => count.toLocaleString("en");

function element(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();
const styleOf = (standing) => standing.replace(" ", "-");

// Rules were renumbered, so a number of an older text is kept apart from today's.
function groupsOf(testCase) {
  const text = testCase.rulesEdition && testCase.rulesEdition !== "2026" ? ` (${testCase.rulesEdition})` : "";
  const distinct = (rules) => [...new Set(rules)].map((rule) => rule + text);
  return {
    topic: [testCase.topic],
    section: distinct(testCase.rules.map((rule) => rule.split(".")[0])),
    rule: distinct(testCase.rules),
  };
}

function rowsOf(testCase) {
  const zones = (testCase.board?.players ?? []).flatMap((player) => player.zones);
  const cards = zones.flatMap(([, piles]) => piles.map(([name]) => name));
  const { id, title, why, topic, rules, labels } = testCase;
  const words = folded([id, title, why, topic, ...rules, ...testCase.results.map((result) => result.cited), ...labels, ...cards].join("\n"));
  const groups = groupsOf(testCase);
  return testCase.results.map((result) => ({
    ...result,
    testCase,
    groups,
    words: words + folded(result.cells.map((cell) => `\n${cell.message ?? ""}\n${cell.hint ?? ""}`).join("")),
  }));
}

function urgency(row) {
  if (row.change === "worse") return 0;
  if (row.cells.some((cell) => cell.standing === "fail" || cell.standing === "error")) return 1;
  return row.cells.some((cell) => cell.unexpected || cell.verdict === "unexpected-pass") ? 2 : 3;
}

const rows = data.cases.flatMap(rowsOf).sort((one, other) => urgency(one) - urgency(other));
let matching = [];

// Scores

function tally(someRows, engine) {
  const counts = { pass: 0, fail: 0, error: 0, unsupported: 0, "not run": 0 };
  for (const row of someRows) counts[row.cells[engine].standing] += 1;
  return { ...counts, ran: someRows.length - counts["not run"] };
}

function bar(counts) {
  const present = STANDINGS.filter((standing) => counts[standing]);
  const parts = present.map((standing) => {
    const part = element(`span.${standing}`);
    part.style.flexGrow = counts[standing];
    return part;
  });
  const whole = element("span.bar", parts);
  whole.title = present.map((standing) => `${counts[standing]} ${standing}`).join(", ");
  whole.setAttribute("role", "img");
  whole.setAttribute("aria-label", whole.title || "not run");
  return whole;
}

const scoredRows = () => rows.filter((row) => !byId("edition").value || row.edition === byId("edition").value);

function drawTotals() {
  const scored = scoredRows();
  const edition = byId("edition").value;
  const cards = data.engines.map((name, engine) => {
    const counts = tally(scored, engine);
    const legend = [...STANDINGS, "not run"]
      .filter((standing) => standing !== "pass" && counts[standing])
      .map((standing) => chip(standing, `${number(counts[standing])} ${standing}`));
    const score = [element("b", number(counts.pass)), ` of ${number(counts.ran)} pass`, edition && ` in ${edition}`];
    return element("div.panel.total", element("h2", name), element("p", score), bar(counts), element("p.legend", legend));
  });
  byId("totals").replaceChildren(...cards);
}

function drawScores() {
  const grouping = document.querySelector("#grouping :checked");
  const groups = new Map();
  for (const row of scoredRows()) {
    for (const name of row.groups[grouping.value]) {
      if (!groups.has(name)) groups.set(name, []);
      groups.get(name).push(row);
    }
  }
  const body = [...groups.keys()].sort(inOrder).map((name) => {
    const link = element("button.link", name);
    link.onclick = () => showOnly(grouping.value === "topic" ? "topic" : "rule", name);
    const cells = data.engines.map((_, engine) => {
      const counts = tally(groups.get(name), engine);
      const score = counts.ran ? `${counts.pass}/${counts.ran}` : "not run";
      return element("td", element("div.score", element("span", score), bar(counts)));
    });
    return element("tr", Object.assign(element("th", link), { scope: "row" }), cells);
  });
  const head = [grouping.parentNode.textContent, ...data.engines].map((name) => element("th", name));
  byId("scores").replaceChildren(element("thead", element("tr", head)), element("tbody", body));
}

function drawChanges() {
  const changes = ["worse", "better"].map((change) => {
    const count = rows.filter((row) => row.change === change).length;
    const link = element(`button.change.${count ? change : "none"}`, `${number(count)} got ${change}`);
    link.onclick = () => showOnly("show", change);
    return link;
  });
  byId("changes")?.append(...changes);
}

// One case

function chip(standing, text) {
  const sign = element("span", SIGNS[standing]);
  sign.setAttribute("aria-hidden", "true");
  return element(`span.chip.${styleOf(standing)}`, sign, " ", text);
}

const verdictChip = (cell) => chip(cell.standing, cell.verdict.replace("-", " "));

function card([name, cost, type, corner, frame, tapped, marks, count]) {
  const symbols = [...cost.matchAll(/\{(.+?)\}/g)].map(([, symbol]) =>
    element(/^[WUBRG]$/.test(symbol) ? `span.mana.${symbol}` : "span.mana", symbol),
  );
  const node = element(
    tapped ? "li.card.tapped" : "li.card",
    element("b", count > 1 && `${count} × `, name),
    symbols.length > 0 && element("span.cost", symbols),
    element("span.type", type),
    element("span.marks", marks.map((mark) => element("span", mark)), corner && element("b.corner", corner)),
  );
  node.dataset.frame = frame;
  return node;
}

function board({ step, players }) {
  const sides = players.map(({ name, active, facts, zones }) =>
    element(
      "div.player",
      element("p", element("b", name), facts.map((fact) => element("span.fact", fact)),
        active && element("span.fact.active", `active, in ${step}`)),
      element("div.zones", zones.map(([zone, piles]) =>
        element("div.zone", element("h4", zone === "library" ? "library, top first" : zone), element("ul", piles.map(card))))),
    ),
  );
  return element("div.board", sides);
}

function script(steps, cells) {
  const items = steps.map(([place, verb, given, lines]) => {
    const failed = data.engines.filter((_, engine) => cells[engine].standing === "fail" && cells[engine].step === place);
    const item = element(
      failed.length ? "li.failed" : "li",
      element("b", verb), " ", given,
      lines.map((line) => element("code", line)),
      failed.map((name) => chip("fail", `${name} fails here`)),
    );
    item.value = place;
    return item;
  });
  return element("ol.script", items);
}

function finding(cell, engine) {
  const side = (label, value) => element(`div.${label}`, element("h4", label), element("code", value));
  return element(
    `div.finding.${styleOf(cell.standing)}`,
    element("p", element("b", data.engines[engine]), " ", verdictChip(cell), cell.reason && element("span.fact", cell.reason)),
    cell.message && element("pre", cell.message),
    cell.expected && element("div.sides", side("expected", cell.expected), side("actual", cell.actual)),
    ["hint", "note", "unexpected"].map((key) => cell[key] && element("p.remark", element("b", `${key}: `), cell[key])),
  );
}

function details({ testCase, cells, told, edition, cited }) {
  const part = (title, content) => element("section", element("h3", title), content);
  const rules = cited !== "" && `Rules ${cited}`;
  const telling = element("pre.told", told.map((line) => data.lines[line]).join("\n"));
  telling.tabIndex = 0;
  return element(
    "div.details",
    testCase.why && element("p.why", testCase.why),
    element("p.source", [rules, testCase.labels.join(", "), testCase.file].filter(Boolean).join(" · ")),
    cells.map((cell, engine) => !["pass", "not run"].includes(cell.verdict) && finding(cell, engine)),
    testCase.board
      ? element("div.halves", part("Position", board(testCase.board)), part("Script", script(testCase.script, cells)))
      : element("p.source", "The report does not hold this case's position."),
    told.length > 0 && part(`The oracle's explanation, under ${edition}`, telling),
  );
}

const anchorOf = (row) => `#${encodeURIComponent(row.testCase.id.toWellFormed?.() ?? row.testCase.id)}/${row.edition}`;

function result(row) {
  const { id, title } = row.testCase;
  const name = element("span.name", element("span", title || id), title && element("small", id));
  const cells = row.cells.map((cell, engine) =>
    element("span.cell", element("small", data.engines[engine], " "), verdictChip(cell)),
  );
  const edition = element("span.edition", row.edition, row.change === "worse" && element("b", "worse"));
  const node = element("details", element("summary.row", name, edition, element("span.cells", cells)));
  node.ontoggle = () => {
    if (node.children.length === 1) node.append(details(row));
    if (node.open) history.replaceState(null, "", anchorOf(row));
  };
  return node;
}

// The list

function matcher() {
  const [search, show, engine, edition, topic, rule] = FILTERS.map((id) => byId(id).value);
  const words = folded(search).split(/\s+/);
  const shown = (row) => {
    const standings = row.cells.map((cell) => cell.standing);
    const chosen = engine ? [standings[engine]] : standings;
    if (show === "differ") return new Set(standings.filter((each) => each !== "not run")).size > 1;
    return show ? row.change === show || chosen.includes(show) : chosen.some((each) => each !== "not run");
  };
  return (row) =>
    (!edition || row.edition === edition) &&
    (!topic || row.testCase.topic === topic) &&
    (!rule || row.groups.rule.includes(rule) || row.groups.section.includes(rule)) &&
    shown(row) &&
    words.every((word) => row.words.includes(word));
}

// Only a page of results is in the document at a time, which keeps thousands of them quick.
function drawMore(count = PAGE) {
  const start = byId("results").children.length;
  const added = matching.slice(start, start + count).map(result);
  byId("results").append(...added);
  const left = matching.length - start - added.length;
  byId("more").hidden = left === 0;
  byId("more").textContent = `Show more (${number(left)} left)`;
  return added;
}

function drawResults() {
  matching = rows.filter(matcher());
  byId("count").textContent = `${number(matching.length)} of ${number(rows.length)} results`;
  byId("results").replaceChildren();
  drawMore();
}

function drawAll() {
  drawTotals();
  drawScores();
  drawResults();
}

function showOnly(filter, value) {
  for (const id of FILTERS) if (id !== "edition") byId(id).value = id === filter ? value : "";
  drawResults();
  byId(filter).focus();
  byId("cases-title").scrollIntoView();
}

function openLinkedResult() {
  const linked = location.hash && rows.find((row) => anchorOf(row) === location.hash);
  if (!linked) return;
  for (const id of FILTERS) byId(id).value = id === "search" ? linked.testCase.id : "";
  drawAll();
  const place = matching.indexOf(linked);
  drawMore(Math.max(0, place + 1 - PAGE));
  const node = byId("results").children[place];
  node.open = true;
  node.firstChild.focus();
  node.scrollIntoView();
}

function start() {
  const offer = (id, values) => byId(id).append(...[...new Set(values)].sort(inOrder).map((each) => new Option(each, each)));
  byId("engine").append(...data.engines.map((name, engine) => new Option(name, engine)));
  offer("edition", rows.map((row) => row.edition));
  offer("topic", rows.map((row) => row.testCase.topic));
  offer("rule", rows.flatMap((row) => [...row.groups.section, ...row.groups.rule]));
  const names = data.engines.map((name) => element("span.cell", name));
  byId("columns").append(element("span.name", "Case"), element("span.edition", "Edition"), element("span.cells", names));
  byId("listing").style.setProperty("--engines", data.engines.length);

  byId("search").oninput = drawResults;
  for (const id of FILTERS.slice(1)) byId(id).onchange = id === "edition" ? drawAll : drawResults;
  byId("filters").onsubmit = (event) => event.preventDefault();
  byId("filters").onreset = () => setTimeout(drawAll);
  byId("grouping").onchange = drawScores;
  byId("more").onclick = () => drawMore(5 * PAGE)[0].firstChild.focus();
  document.onkeydown = (event) => {
    if (event.key === "/" && event.target !== byId("search") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      byId("search").focus();
    }
  };
  window.onhashchange = openLinkedResult;

  drawChanges();
  drawAll();
  openLinkedResult();
}

start();
