// What stands above the list: totals, causes, reasons for unsupported, and scores. Each leads to its cases.

const FEW = 5;
const MOST_GROUPS = 45;
let order = { column: null, reversed: false }; // null for the weakest over all engines, -1 for by name

const scoredRows = () => rows.filter((row) => !byId("edition").value || row.edition === byId("edition").value);
const onEngine = (engine) => (data.engines.length > 1 ? { engine: String(engine) } : {});

function tally(someRows, engine) {
  const counts = { pass: 0, fail: 0, error: 0, unsupported: 0, "not run": 0 };
  for (const row of someRows) counts[row.cells[engine].standing] += row.count;
  return { ...counts, ran: STANDINGS.reduce((sum, standing) => sum + counts[standing], 0) };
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

function total(scored, engine) {
  const counts = tally(scored, engine);
  const edition = byId("edition").value;
  const showing = (show) => () => narrow({ ...NO_FILTERS, edition, show, ...onEngine(engine) });
  const legend = STANDINGS.slice(1)
    .filter((standing) => counts[standing])
    .map((standing) => button("plain", showing(standing), chip(standing, `${number(counts[standing])} ${standing}`)));
  const score = [element("b", number(counts.pass)), ` of ${number(counts.ran)} pass`, edition && ` in ${edition}`];
  return element(
    "div.panel.total",
    element("h2", data.engines[engine].name),
    element("p", button("plain.passed", showing("pass"), score)),
    bar(counts),
    element("p.legend", legend, counts["not run"] > 0 && chip("not run", `${number(counts["not run"])} not run`)),
  );
}

function countedBy(scored, keysOf) {
  const counts = new Map();
  for (const row of scored) for (const key of keysOf(row)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].sort(([one, ones], [other, others]) => others - ones || inOrder(one, other));
}

function ranking(kind, title, engine, counts, draw) {
  const list = element("ol");
  const more = ranked(list, counts, FEW, ([key, count]) => element("li", element("b", number(count)), draw(key)));
  const whose = data.engines.length > 1 && element("small", ` ${data.engines[engine].name}`);
  return counts.length > 0 && element(`section.panel.ranking.${kind}`, element("h2", title, whose), list, more);
}

function rankings(scored, engine) {
  const causes = new Map(data.engines[engine].causes.map((cause) => [cause.id, cause]));
  const only = (filter) => () => narrow({ ...NO_FILTERS, edition: byId("edition").value, ...filter, ...onEngine(engine) });
  const cause = (id) => {
    const { fault, rules, smallest, command } = causes.get(id);
    return element(
      "div",
      button("link", only({ cause: id }), fault[0].toUpperCase() + fault.slice(1)),
      rules.length > 0 && element("span.fact", rules.join(", ")),
      element("small", "Smallest: ", Object.assign(element("a", smallest), { href: `#${encoded(smallest)}` })),
      element("code", command),
    );
  };
  const failures = countedBy(scored, (row) => [row.cells[engine].cause].filter((id) => causes.has(id)));
  const lacking = countedBy(scored, (row) => row.cells[engine].lacks ?? []);
  const failing = countedBy(scored, (row) => (row.cells[engine].standing === "fail" ? row.groups.topic : []));
  const beside = [
    ranking("topics", "Failures by topic", engine, failing, (topic) => button("link", () => narrow({ topic }), topic)),
    ranking("reasons", "Why unsupported", engine, lacking, (lacks) => button("link", only({ lacks }), lacks)),
  ];
  const largest = ranking("causes", "Causes of failure", engine, failures, cause);
  return element("div.rankings", largest, beside.some(Boolean) && element("div.stacked", beside));
}

// The weakest have the largest share of failures, and then of unsupported results.
function weakness(tallies) {
  const sum = (...keys) => tallies.reduce((all, counts) => keys.reduce((each, key) => each + counts[key], all), 0);
  const ran = sum("ran") || 1;
  return [sum("fail", "error") / ran, sum("unsupported") / ran];
}

function scoredGroups(grouping) {
  const groups = new Map();
  for (const row of scoredRows()) {
    for (const name of row.groups[grouping]) groups.has(name) ? groups.get(name).push(row) : groups.set(name, [row]);
  }
  const scored = [...groups].map(([name, members]) => {
    const tallies = data.engines.map((_, engine) => tally(members, engine));
    const counted = order.column === null ? tallies : tallies.filter((_, engine) => engine === order.column);
    return { name, tallies, weak: weakness(counted) };
  });
  scored.sort((one, other) => other.weak[0] - one.weak[0] || other.weak[1] - one.weak[1] || inOrder(one.name, other.name));
  return order.reversed ? scored.reverse() : scored;
}

function heading(name, column) {
  const sorted = column === (order.column ?? (data.engines.length === 1 ? 0 : null));
  const cell = element("th", button("plain", () => {
    order = { column, reversed: sorted && !order.reversed };
    drawScores();
    byId("scores").querySelector("[aria-sort] button").focus();
  }, name));
  if (sorted) cell.setAttribute("aria-sort", order.reversed ? "descending" : "ascending");
  return cell;
}

function drawScores() {
  const grouping = document.querySelector("#grouping :checked");
  const body = element("tbody");
  const more = ranked(body, scoredGroups(grouping.value), MOST_GROUPS, ({ name, tallies }) => {
    const link = button("link", () => narrow({ [grouping.value === "topic" ? "topic" : "rule"]: name }), name);
    const cells = tallies.map((counts) =>
      element("td", element("div.score", element("span", counts.ran ? `${counts.pass}/${counts.ran}` : "not run"), bar(counts))),
    );
    return element("tr", Object.assign(element("th", link), { scope: "row" }), cells);
  });
  const head = [grouping.parentNode.textContent, ...data.engines.map(({ name }) => name)];
  const table = element("table", element("thead", element("tr", head.map((name, place) => heading(name, place - 1)))), body);
  byId("scores").replaceChildren(table, more || "");
}

function drawOverview() {
  const scored = scoredRows();
  const engines = [...data.engines.keys()];
  byId("totals").replaceChildren(...engines.map((engine) => total(scored, engine)));
  byId("rankings").replaceChildren(...engines.map((engine) => rankings(scored, engine)));
  drawScores();
}

function drawChanges() {
  const changes = ["worse", "better"].map((change) => {
    const count = rows.filter((row) => row.change === change).length;
    return button(`change.${count ? change : "none"}`, () => narrow({ ...NO_FILTERS, show: change }), `${number(count)} got ${change}`);
  });
  byId("changes")?.append(...changes);
}
