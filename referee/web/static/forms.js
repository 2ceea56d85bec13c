// Filling in a button's blanks.

import { blanksOf, cancel, isSettling, signature, submit } from "./actions.js";
import { h } from "./dom.js";
import { keypad } from "./keypad.js";
import { redraw } from "./page.js";

const TYPED = { autocomplete: "off", autocapitalize: "off" };

let padFor = null; // the id of the cards field whose keypad is open

function input(blank, field, more = {}) {
  return h("input", { ...TYPED, ...field, value: blank.value, required: !blank.optional, maxlength: 1000, ...more });
}

/** Amounts are stepped in whole cents, and counts in ones. */
function stepped(blank, field) {
  const [scale, places] = blank.kind === "amount" ? [100, 2] : [1, 0];
  const whole = (text) => Math.round(Number(text.replace(",", ".")) * scale);
  const step = (by) => () => {
    const box = document.getElementById(field.id);
    const next = Math.max(whole(blank.least), (whole(box.value) || 0) + by * whole(blank.step));
    box.value = (Math.min(next, blank.most ? whole(blank.most) : next) / scale).toFixed(places);
  };
  const box = input(blank, field, { inputmode: "decimal", onclick: (event) => event.target.select() });
  const stepper = (by, sign, word) => h("button.more", { type: "button", "aria-label": word, onclick: step(by) }, sign);
  return blank.step ? h("div.stepper", stepper(-1, "−", "Less"), box, stepper(1, "+", "More")) : box;
}

function cards(blank, field) {
  const box = () => document.getElementById(field.id);
  const picked = box()?.value.split(" ").filter(Boolean) ?? [];
  const toggle = () => redraw(() => (padFor = padFor === field.id ? null : field.id));
  const pick = (next) => redraw(() => (box().value = next.join(" ")));
  const opener = h(
    "button.more",
    { type: "button", "aria-expanded": String(padFor === field.id), onclick: toggle },
    "Pick",
  );
  return [
    h("div.stepper", input(blank, field, { oninput: () => redraw() }), opener),
    padFor === field.id && keypad(blank, picked, pick),
  ];
}

function ticks(blank, field, type) {
  const usual = type === "radio" && !blank.optional ? blank.options[0][1] : "";
  const ticked = blank.ticked ?? [blank.value ?? usual];
  const tick = ([label, words]) =>
    h(
      "label.tick",
      h("input", { type, name: field.name, value: words || " ", checked: ticked.includes(words) }),
      h("span", label),
    );
  return h("div.ticks", blank.options.map(tick));
}

function dropdown(blank, field) {
  const option = ([label, words]) => h("option", { value: words || " ", selected: words === blank.value }, label);
  const unpicked = blank.optional && !blank.value && blank.options[0][1] && option(["Pick one", ""]);
  return h("select", field, unpicked, blank.options.map(option));
}

function drawBlank(blank, field) {
  const about = blank.about && h("small", { id: `${field.id}-about` }, blank.about);
  if (blank.kind === "some" || (blank.kind === "one" && blank.options.length <= 12)) {
    return h(
      "fieldset.blank",
      { key: field.name },
      h("legend", blank.label),
      ticks(blank, field, blank.kind === "some" ? "checkbox" : "radio"),
      about,
    );
  }
  const control = {
    one: dropdown,
    amount: stepped,
    count: stepped,
    cards,
    name: () => input(blank, field, { autocapitalize: "words" }),
    names: () => h("textarea", { ...field, ...TYPED, autocapitalize: "words", rows: 6, required: true }, blank.value),
    text: input,
    line: input,
  }[blank.kind];
  return h(
    `div.blank.takes-${blank.kind}`,
    { key: field.name },
    h("label", { for: field.id }, blank.label),
    control(blank, field),
    about,
  );
}

/** Each blank comes with the name of its field. Those in a group are folded away under its heading. */
export function drawBlanks(blanks, where) {
  const groups = new Map();
  for (const [blank, name] of blanks) {
    const id = `${where}-${encodeURIComponent(name)}`;
    const field = { id, name, "aria-describedby": blank.about && `${id}-about` };
    groups.set(blank.group, [...(groups.get(blank.group) ?? []), drawBlank(blank, field)]);
  }
  const folded = [...groups].filter(([name]) => name);
  return [groups.get(undefined), folded.map(([name, each]) => h("details", { key: name }, h("summary", name), each))];
}

/** `opened` is for a form that a press brought up, and that can be put away again. */
export function form(button, where, { opened = false } = {}) {
  const blanks = button.words.map((word, at) => [word, `blank-${at}`]).filter(([word]) => word.kind);
  const waits = isSettling(button);
  const send = (event) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    if (!waits) submit(button, where, (_, at) => data.getAll(`blank-${at}`));
  };
  const title = blanksOf(button).length === 1 && blanksOf(button)[0].step ? blanksOf(button)[0].label : button.label;
  return h(
    "form.form",
    { key: signature(button), "aria-label": button.label, onsubmit: send, when: { opened } },
    drawBlanks(blanks, where),
    h(
      "div.thumb-row",
      opened && h("button.back-out", { type: "button", onclick: cancel }, "Cancel"),
      h(
        "button.main",
        { "aria-disabled": waits, when: { long: button.note?.length > 10 } },
        h("span.label-line", title),
        " ",
        button.note && h("span.note", button.note),
      ),
    ),
  );
}
