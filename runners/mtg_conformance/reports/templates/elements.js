"use strict";
// Whatever comes from a report reaches the page as a text node, never as markup.

const STANDINGS = ["pass", "fail", "error", "unsupported"];
const SIGNS = { pass: "✓", fail: "✕", error: "!", unsupported: "○", "not run": "–" };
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

const styleOf = (standing) => standing.replace(" ", "-");

function chip(standing, text) {
  const sign = element("span", SIGNS[standing]);
  sign.setAttribute("aria-hidden", "true");
  return element(`span.chip.${styleOf(standing)}`, sign, " ", text);
}

const verdictChip = (cell) => chip(cell.standing, cell.verdict.replace("-", " "));

function button(spec, onclick, ...children) {
  return Object.assign(element(`button.${spec}`, children), { type: "button", onclick });
}

// Where the clipboard is out of reach, the text is left selected.
function copyable(label, text) {
  const code = element("code", text);
  const copy = button("copy", async () => {
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected";
    }
  }, "Copy");
  copy.setAttribute("aria-label", `Copy: ${label}`);
  return element("div.copyable", element("h4", label), code, copy);
}

// The first few of a long list, and a button for the rest.
function ranked(list, items, few, draw) {
  const add = (start, count) => list.append(...items.slice(start, start + count).map(draw));
  const label = () => `Show more (${number(items.length - list.children.length)} left)`;
  add(0, few);
  const more = button("link.more", () => {
    add(list.children.length, 100);
    more.textContent = label();
    more.hidden = list.children.length === items.length;
  }, label());
  return items.length > few && more;
}
