// One case, opened: what each engine did, the position, the script and the explanation.

const PASSES = new Set(data.passes);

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

function board({ step, players, invented }) {
  const sides = players.map(({ name, active, facts, zones }) =>
    element(
      "div.player",
      element("p", element("b", name), facts.map((fact) => element("span.fact", fact)),
        active && element("span.fact.active", `active, in ${step}`)),
      element("div.zones", zones.map(([zone, piles]) =>
        element("div.zone", element("h4", zone === "library" ? "library, top first" : zone), element("ul", piles.map(card))))),
    ),
  );
  const texts = invented.map(([name, text]) => element("p.invented", element("b", name), " (invented): ", text));
  return element("div.board", sides, texts);
}

function script(steps, cells) {
  const items = steps.map(([place, verb, given, lines]) => {
    const failed = data.engines.filter((_, engine) => cells[engine].standing === "fail" && cells[engine].step === place);
    const item = element(
      failed.length ? "li.failed" : "li",
      element("b", verb), " ", given,
      lines.map((line) => element("code", line)),
      failed.map(({ name }) => chip("fail", `${name} fails here`)),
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
    element("p", element("b", data.engines[engine].name), " ", verdictChip(cell), cell.reason && element("span.fact", cell.reason)),
    cell.message && element("pre", cell.message),
    cell.expected && element("div.sides", side("expected", cell.expected), side("actual", cell.actual)),
    ["substitutes", "fault", "parting", "hint", "note", "unexpected"].map((key) => cell[key] && element("p.remark", element("b", `${key}: `), cell[key])),
  );
}

// Runs of lines in which players only pass are folded away, unless that is what matters.
function telling({ told, crux }) {
  const whole = element("div.told");
  let fold = null;
  for (const [place, line] of told.entries()) {
    const node = element(place === crux ? "mark" : "div", data.lines[line] || " ");
    if (place === crux || !PASSES.has(line)) fold = null;
    else if (!fold) whole.append((fold = element("details.passes", element("summary", "priority"))));
    (fold ?? whole).append(node);
  }
  whole.tabIndex = 0;
  return whole;
}

function scrollToCrux(node) {
  const crux = node.querySelector(".told mark");
  if (crux) crux.parentNode.scrollTop = crux.offsetTop - crux.parentNode.clientHeight / 2;
}

function details(row) {
  const { testCase, cells, told, edition, cited } = row;
  const part = (title, content) => element("section", element("h3", title), content);
  const reruns = data.engines.map(({ name, arguments: given }, engine) =>
    cells[engine].standing !== "not run" &&
    copyable(data.engines.length > 1 ? `Rerun on ${name}` : "Rerun", `${testCase.rerun} --edition ${edition} ${given}`.trim()),
  );
  return element(
    "div.details",
    testCase.why && element("p.why", testCase.why),
    element("p.source", [cited && `Rules ${cited}`, testCase.labels.join(", ")].filter(Boolean).join(" · ")),
    cells.map((cell, engine) => (cell.substitutes || !["pass", "not run"].includes(cell.verdict)) && finding(cell, engine)),
    testCase.board
      ? element("div.halves", part("Position", board(testCase.board)), part("Script", script(testCase.script, cells)))
      : element("p.source", "The report does not hold this case's position."),
    told.length > 0 && part(`The oracle's explanation, under ${edition}`, telling(row)),
    element("div.commands", reruns, copyable("Link", linkTo(row))),
  );
}
