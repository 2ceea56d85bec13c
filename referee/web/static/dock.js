// The buttons at the foot of a phone. Fold and the main move each have a place of their own, which never moves.

import { blanksOf, cancel, isSettling, signature, submit, ui } from "./actions.js";
import { drawButton, reply } from "./buttons.js";
import { fan } from "./cards.js";
import { h } from "./dom.js";
import { form } from "./forms.js";
import { keypad } from "./keypad.js";
import { redraw } from "./page.js";

const WHERE = "dock";

let picks = { signature: "", cards: [] };

const takesOnlyCards = (button) => blanksOf(button).length === 1 && blanksOf(button)[0].kind === "cards";

/** The keypad, and what goes in the main place meanwhile. The last card that is due sends them all. */
function picking(button) {
  const [blank] = blanksOf(button);
  if (picks.signature !== signature(button)) picks = { signature: signature(button), cards: [] };
  const waits = isSettling(button);
  const send = async (cards) => {
    await submit(button, button.words.map((word) => (word.kind ? cards.join(" ") : word)).join(" "), WHERE);
    redraw(() => (picks.cards = []));
  };
  const pick = (cards) => {
    redraw(() => (picks.cards = cards));
    if (cards.length === Number(blank.most)) send(cards);
  };
  const { cards } = picks;
  const enough = cards.length >= Number(blank.least) && !waits;
  const sender = h(
    "button.main.picked",
    { key: "main", "aria-disabled": !enough, onclick: () => enough && send(cards) },
    fan(cards.map((card) => ({ card }))),
    h(
      "span.note",
      enough ? "Enter" : cards.length ? `${blank.most - cards.length} more` : `Tap ${blank.label.toLowerCase()}`,
    ),
  );
  return [keypad(blank, cards, pick, waits), sender];
}

const vacant = (place) =>
  h(`button.${place}.vacant`, { key: place, "aria-disabled": true, "aria-hidden": true, tabindex: -1 });

/** `heading` says what is asked. `extras` go with the minor buttons, and `above` over the thumb's row. */
export function dock(buttons, { heading, above, yours = false }) {
  const open = ui.open?.where === WHERE && buttons.find((button) => signature(button) === ui.open.signature);
  if (ui.open?.where === WHERE && !open) ui.open = null;
  const frame = (...content) =>
    h(
      "section.dock",
      { key: "dock", "aria-label": "Moves", when: { yours } },
      h("div.asking", heading),
      reply(WHERE),
      content,
    );
  if (open && !takesOnlyCards(open)) return frame(form(open, WHERE, { opened: true }));

  const at = (place) => (open ? [] : buttons.filter((button) => (button.place ?? "more") === place));
  const [main = open] = at("main");
  const [fold] = at("fold");
  const [pad, sender] = main && takesOnlyCards(main) ? picking(main) : [];
  const row = (place) =>
    at(place).length > 0 &&
    h(
      `div.${place}-row`,
      { key: place },
      at(place).map((button) => drawButton(button, WHERE)),
    );
  const left = open
    ? h("button.back-out", { key: "cancel", onclick: cancel }, "Cancel")
    : fold
      ? drawButton(fold, WHERE, "fold", "fold")
      : vacant("fold");
  return frame(
    row("more"),
    pad,
    !open && above,
    row("choice"),
    h(
      "div.thumb-row",
      { key: "thumb" },
      left,
      sender ?? (main ? drawButton(main, WHERE, "main", "main") : vacant("main")),
    ),
  );
}
