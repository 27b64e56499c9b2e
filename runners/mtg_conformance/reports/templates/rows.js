// The results, a row for each case and edition, and which of them the filters leave.

const data = JSON.parse(document.getElementById("data").textContent);
const RULE = /^\d{3}\.\d+[a-z]*$/;
const SEARCHED = ["message", "hint", "note", "reason", "unexpected", "cause", "fault", "parting", "lacks", "substitutes"];

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();

// Rules were renumbered, so a number of an older text is kept apart from today's.
function groupsOf({ topic, rules, rulesEdition }) {
  const text = rulesEdition && rulesEdition !== "2026" ? ` (${rulesEdition})` : "";
  const distinct = (numbers) => [...new Set(numbers)].map((rule) => rule + text);
  return {
    topic: [topic],
    section: distinct(rules.map((rule) => rule.split(".")[0])),
    rule: distinct(rules.flatMap((rule) => [rule.replace(/(?<=\d)[a-z]+$/, ""), rule])),
  };
}

function rowsOf(given) {
  const testCase = { title: "", why: "", rules: [], labels: [], ...given };
  const groups = groupsOf(testCase);
  return testCase.results.map((result) => ({ cited: "", told: [], count: 1, ...result, testCase, groups }));
}

function wordsOf({ testCase, cited, cells }) {
  const zones = (testCase.board?.players ?? []).flatMap((player) => player.zones);
  const cards = zones.flatMap(([, piles]) => piles.map(([name]) => name));
  const { id, title, why, topic, rules, labels } = testCase;
  const said = cells.flatMap((cell) => SEARCHED.flatMap((key) => cell[key] ?? []));
  return folded([id, title, why, topic, ...rules, cited, ...labels, ...cards, ...said].join("\n"));
}

function urgency(row) {
  if (row.change === "worse") return 0;
  if (row.cells.some((cell) => cell.standing === "fail" || cell.standing === "error")) return 1;
  return row.cells.some((cell) => cell.unexpected || cell.verdict === "unexpected-pass") ? 2 : 3;
}

const rows = data.cases.flatMap(rowsOf).sort((one, other) => urgency(one) - urgency(other));

// 613.1 finds 613.1a, and not 613.10.
function finderOf(word) {
  if (!RULE.test(word)) return (words) => words.includes(word);
  const whole = new RegExp(`(?<!\\d)${word.replace(".", "\\.")}(?!${/\d$/.test(word) ? "\\d" : "[a-z]"})`);
  return (words) => whole.test(words);
}

function matcher({ search, show, engine, edition, topic, rule, cause, lacks }) {
  const finders = folded(search).split(/\s+/).filter(Boolean).map(finderOf);
  const fits = (cell, row) =>
    (!cause || cell.cause === cause) &&
    (!lacks || cell.lacks?.includes(lacks)) &&
    (show && show !== "differ" ? row.change === show || cell.standing === show : cell.standing !== "not run");
  const differs = (row) => new Set(row.cells.map((cell) => cell.standing).filter((each) => each !== "not run")).size > 1;
  return (row) =>
    (!edition || row.edition === edition) &&
    (!topic || row.testCase.topic === topic) &&
    (!rule || row.groups.rule.includes(rule) || row.groups.section.includes(rule)) &&
    (show !== "differ" || differs(row)) &&
    row.cells.some((cell, column) => (!engine || column === Number(engine)) && fits(cell, row)) &&
    finders.every((finds) => finds((row.words ??= wordsOf(row))));
}
