// The list of results, and what keeps the filters, the address and the page in step.

const PAGE = 100;
let matching = [];
let opened; // the row that the address names

const filters = () => Object.fromEntries(FILTERS.map((id) => [id, byId(id).value]));
const keepAddress = () => history.replaceState(null, "", addressOf(opened, filters()));

function gist(cells) {
  const worst = ["fail", "error", "unsupported"].map((standing) => cells.find((cell) => cell.standing === standing)).find(Boolean);
  return worst && element(`span.gist.${worst.standing}`, worst.fault ?? worst.message);
}

function result(row) {
  const { id, title } = row.testCase;
  const name = element("span.name", element("span", title || id), title && element("small", id), gist(row.cells));
  const cells = row.cells.map((cell, engine) =>
    element("span.cell", element("small", data.engines[engine].name, " "), verdictChip(cell)),
  );
  const edition = element("span.edition", row.edition, row.change === "worse" && element("b", "worse"));
  const node = element("details.result", element("summary.row", name, edition, element("span.cells", cells)));
  node.ontoggle = () => {
    if (!node.isConnected) return;
    if (node.children.length === 1) node.append(details(row));
    scrollToCrux(node);
    if (node.open) opened = row;
    else if (opened === row) opened = undefined;
    keepAddress();
  };
  if (row === opened) Object.assign(node, { open: true }).append(details(row));
  return node;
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
  matching = rows.filter(matcher(filters()));
  const place = matching.indexOf(opened);
  if (place < 0) opened = undefined;
  if (place >= PAGE) matching.unshift(...matching.splice(place, 1));
  const sum = (some) => number(some.reduce((count, row) => count + row.count, 0));
  byId("count").textContent = `${sum(matching)} of ${sum(rows)} results`;
  byId("results").replaceChildren();
  drawMore();
  const chosen = ["cause", "lacks"].filter((id) => byId(id).value);
  byId("chosen").replaceChildren(...chosen.map((id) => button("change.none", () => narrow({ [id]: "" }), `${id}: ${byId(id).value} ✕`)));
}

function refilter() {
  byId("missing").hidden = true;
  drawResults();
  keepAddress();
}

function setFilters(values) {
  for (const [id, value] of Object.entries(values)) {
    if (["topic", "rule"].includes(id) && value && ![...byId(id).options].some((each) => each.value === value)) {
      byId(id).append(new Option(value, value));
    }
    byId(id).value = value;
    if (byId(id).selectedIndex < 0) byId(id).value = "";
  }
}

// The filters that are not named stay as they are, and Back undoes it.
function narrow(values) {
  history.pushState(null, "", location.hash || "#");
  const edition = byId("edition").value;
  setFilters(values);
  if (byId("edition").value !== edition) drawOverview();
  refilter();
  byId("cases-title").focus({ preventScroll: true });
  byId("cases-title").scrollIntoView();
}

function followAddress() {
  const { filters: given, asked, row } = readAddress();
  setFilters(given);
  if (row && !matcher(filters())(row)) setFilters(NO_FILTERS);
  opened = row;
  drawOverview();
  drawResults();
  byId("missing").hidden = !asked || Boolean(row);
  byId("missing").textContent = `This report has no result for ${asked}.`;
  const node = byId("results").querySelector("[open]");
  node?.firstChild.focus({ preventScroll: true });
  if (asked || Object.values(given).some(Boolean)) (node ?? byId("cases-title")).scrollIntoView();
}

function start() {
  const offer = (id, values) => byId(id).append(...[...new Set(values)].sort(inOrder).map((each) => new Option(each, each)));
  byId("engine").append(...data.engines.map(({ name }, engine) => new Option(name, engine)));
  offer("edition", rows.map((row) => row.edition));
  // In an audit each card is a topic, and the search finds those that only pass.
  offer("topic", rows.filter((row) => row.count === 1).map((row) => row.testCase.topic));
  offer("rule", rows.flatMap((row) => [...row.groups.section, ...row.groups.rule]));
  const names = data.engines.map(({ name }) => element("span.cell", name));
  byId("columns").append(element("span.name", "Case"), element("span.edition", "Edition"), element("span.cells", names));
  byId("listing").style.setProperty("--engines", data.engines.length);
  // Whatever is scrolled to, by a link or the keyboard, stops below the sticky header.
  new ResizeObserver(() => {
    document.documentElement.style.scrollPaddingTop = `${byId("columns").offsetHeight + 8}px`;
  }).observe(byId("columns"));

  byId("search").oninput = refilter;
  for (const id of FILTERS.slice(1)) byId(id).onchange = refilter;
  byId("edition").addEventListener("change", drawOverview);
  byId("filters").onsubmit = (event) => event.preventDefault();
  byId("clear").onclick = () => narrow(NO_FILTERS);
  byId("grouping").onchange = drawScores;
  byId("more").onclick = () => drawMore(5 * PAGE)[0].firstChild.focus();
  byId("skip").onclick = () => byId("search").focus();
  document.onkeydown = (event) => {
    if (event.key === "/" && event.target !== byId("search") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      byId("search").focus();
    }
  };
  window.onhashchange = followAddress;
  history.scrollRestoration = "manual";

  drawChanges();
  followAddress();
}

start();
