// A panel from the server, block by block.

import { closePanels, refreshPanel, signature, ui } from "./actions.js";
import { followBack } from "./back.js";
import { drawButton, reply } from "./buttons.js";
import { h } from "./dom.js";
import { draft } from "./drafts.js";
import { form } from "./forms.js";
import { redraw } from "./page.js";
import { code } from "./parts.js";
import { prose } from "./words.js";

function buttons(block, where, look) {
  const open = ui.open?.where === where && block.buttons.find((button) => signature(button) === ui.open.signature);
  if (open) return form(open, where, { opened: true });
  return h(
    `div.${block.kind}`,
    block.buttons.map((button) => drawButton(button, where, look)),
  );
}

function finder(block, where, panel) {
  const plain = (words) => words.toLowerCase().replace(/['‘’]|\ufe0e|\ufe0f/g, "");
  const wanted = block.field ? [] : plain(panel.search ?? "").split(" "); // with a field, the server does the finding
  const group = ([name, rows]) => {
    const found = rows.filter(([, words]) => wanted.every((word) => plain(words).includes(word)));
    return (
      found.length > 0 &&
      h(
        "section",
        { key: name },
        h("h3", name),
        h(
          "div.rows",
          found.map(([button]) => drawButton(button, where, "row")),
        ),
      )
    );
  };
  const groups = block.groups.map(group).filter(Boolean);
  const search = (event) => {
    panel.search = event.target.value;
    if (!block.field) return redraw();
    panel.blanks = [{ name: block.field, values: [panel.search] }];
    refreshPanel();
  };
  return [
    h("input.search", {
      type: "search",
      "aria-label": block.label,
      placeholder: block.label,
      value: panel.search,
      oninput: search,
    }),
    groups.length ? groups : h("p.soft", "Nothing matches that."),
  ];
}

function grid({ head, rows, notes = [] }) {
  const cell = (text) => h("td", { when: { up: /^\+/.test(text), down: /^-\D?\d/.test(text) } }, prose(text));
  const parts = (note) => note.map((part) => h("span", part));
  const row = ([first, ...rest], at) => [
    h("tr", h("th", { scope: "row" }, first), rest.map(cell)),
    notes[at]?.length > 0 && h("tr.behind", h("td", { colspan: head.length }, h("div", parts(notes[at])))),
  ];
  const table = h(
    "table",
    h(
      "thead",
      h(
        "tr",
        head.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h("tbody", rows.map(row)),
  );
  return h("div.grid", { tabindex: 0, role: "group", "aria-label": head.join(", ") }, table);
}

/** A page on plain HTTP has no clipboard object, so the text is selected and copied the old way. */
function copyable({ label, text }, _, panel) {
  const copy = (event) => {
    getSelection().selectAllChildren(event.currentTarget.parentNode.querySelector(".verbatim"));
    const copied = document.execCommand("copy");
    if (copied) getSelection().removeAllRanges();
    redraw(() => (panel.copied = copied ? "Copied. Paste it in the chat." : "It is selected. Hold it, and tap Copy."));
  };
  return h(
    "div.rows",
    h("button.main", { onclick: copy }, label),
    h("p.soft", { role: "status" }, panel.copied),
    h("p.verbatim", text),
  );
}

const BLOCKS = {
  heading: ({ text }) => h("h3", text),
  paragraph: ({ text, tone }) => h(`p.${tone}`, prose(text)),
  bullets: ({ lines, numbered }) =>
    h(
      numbered ? "ol.bullets" : "ul.bullets",
      lines.map((line) => h("li", prose(line))),
    ),
  numbered: ({ rows }) => rows.map(([number, text]) => h("p", number && h("span.soft", `${number} `), prose(text))),
  buttons: (block, where) => buttons(block, where, "more"),
  rows: (block, where) => buttons(block, where, "row"),
  form: ({ button }, where) => form(button, where),
  link: ({ url, label }) => h("a.link", { href: url, target: "_blank", rel: "noopener noreferrer" }, label ?? url),
  code: ({ invitation }) => code(invitation),
  copy: copyable,
  finder,
  grid,
};

/** The panel on top, with any of the page's own blocks after the server's. */
export function drawPanel(...extras) {
  const panel = ui.panels[ui.panels.length - 1];
  followBack();
  const { title, blocks } = panel.content;
  const block = (each, at) => {
    const where = `block-${at}`;
    const said = reply(where, { rulings: true });
    const drawn =
      each.kind === "draft" ? draft(each, where, panel, said) : [BLOCKS[each.kind](each, where, panel), said];
    return h("div.block", { key: `${each.kind} ${at}` }, drawn);
  };
  const gone = ui.reply?.where.startsWith("block-") && !blocks[ui.reply.where.slice("block-".length)];
  const back = h("button.more", { "aria-label": "Back", onclick: () => closePanels(ui.panels.length - 1) }, "‹");
  return h(
    "section.panel",
    { key: `${panel.name} ${panel.words}` },
    h("header", back, h("h2", { tabindex: -1 }, title)),
    blocks.map(block),
    gone && reply(ui.reply.where, { rulings: true }),
    extras,
  );
}

export function tab(label, isCurrent, onclick) {
  return h("button.tab", { "aria-current": isCurrent && "page", onclick }, label);
}
