// The buttons at the foot of a phone. Fold and the main move each have a place of their own, which never moves.

import { blanksOf, cancel, isSettling, signature, submit, ui } from "./actions.js";
import { followBack } from "./back.js";
import { drawButton, reply } from "./buttons.js";
import { h } from "./dom.js";
import { form } from "./forms.js";
import { keypad, pip } from "./keypad.js";
import { page, redraw } from "./page.js";

const WHERE = "dock";

const takesOnlyCards = (button) =>
  blanksOf(button).length > 0 && blanksOf(button).every(({ kind }) => kind === "cards");

/** The keypad, and what goes in the main place meanwhile. A card sends them all only if no other could follow it. */
function picking(button) {
  const offer = `${page.view.screen.session} ${page.view.hands_dealt} ${signature(button)}`;
  if (ui.picks?.offer !== offer) ui.picks = { offer, done: [], cards: [] };
  const { done, cards } = ui.picks; // `done` has the cards of each blank before this one
  const [blank, next] = blanksOf(button).slice(done.length);
  const waits = isSettling(button);
  const finish = async (cards) => {
    if (next) return redraw(() => (ui.picks = { offer, done: [...done, cards], cards: [] }));
    const taken = await submit(button, WHERE, (each) => [...done, cards][blanksOf(button).indexOf(each)]);
    if (taken || blank.most) redraw(() => (ui.picks = null));
  };
  const pick = (cards) => {
    redraw(() => (ui.picks.cards = cards));
    if (cards.length === Number(blank.most)) finish(cards);
  };
  const enough = cards.length >= Number(blank.least ?? 1) && !waits;
  const words = () => {
    if (enough) return next ? `Next: ${next.label.toLowerCase()}` : `Enter ${cards.length}`;
    return cards.length && blank.most ? `${blank.most - cards.length} more` : `Tap ${blank.label.toLowerCase()}`;
  };
  const sender = h(
    "button.main.picked",
    { key: "main", "aria-disabled": !enough, onclick: () => enough && finish(cards) },
    h("span.pips", cards.map(pip)),
    h("span.note", words()),
  );
  const stepBack = () => redraw(() => (ui.picks = { offer, done: done.slice(0, -1), cards: done[done.length - 1] }));
  const back = done.length > 0 && h("button.back-out", { key: "back", onclick: stepBack }, "Back");
  const left = [...(blank.cards ?? [])];
  for (const card of done.flat()) left.splice(left.indexOf(card), 1);
  return [keypad({ ...blank, cards: left }, cards, pick, waits), sender, back];
}

const vacant = (place) =>
  h(`button.${place}.vacant`, { key: place, "aria-disabled": true, "aria-hidden": true, tabindex: -1 });

/** Whether a dock, as drawn, has the keypad up. */
export const showsKeypad = (dock) => dock.classList.contains("padded");

/** `heading` says what is asked, and `above` goes over the thumb's row. The dealer's keypad needs no tap to open. */
export function dock(buttons, { heading, above, yours = false, padAtOnce = false }) {
  const open = ui.open?.where === WHERE && buttons.find((button) => signature(button) === ui.open.signature);
  if (ui.open?.where === WHERE && !open) ui.open = null;
  followBack();
  const at = (place) => (open ? [] : buttons.filter((button) => (button.place ?? "more") === place));
  const drawn = (place) => at(place).map((button) => drawButton(button, WHERE));
  const [minor, choices] = [drawn("more"), [...drawn("choice"), ...drawn("size")]];
  const [[main], [fold]] = [at("main"), at("fold")];
  const atHand = open || (padAtOnce && main);
  const picked = atHand && takesOnlyCards(atHand) ? atHand : null;
  const frame = (...content) =>
    h(
      "section.dock",
      { key: "dock", "aria-label": "Moves", when: { yours, padded: Boolean(picked) } },
      h("div.asking", heading, minor.length === 1 && minor),
      content,
    );
  if (open && !picked) return frame(reply(WHERE), form(open, WHERE, { opened: true }));

  if (!picked) ui.picks = null;
  const [pad, sender, back] = picked ? picking(picked) : [];
  const placed = (button, place) => (button ? drawButton(button, WHERE, place, place) : vacant(place));
  const left = open ? h("button.back-out", { key: "cancel", onclick: cancel }, "Cancel") : placed(fold, "fold");
  return frame(
    reply(WHERE),
    minor.length > 1 && h("div.more-row", { key: "more" }, minor),
    pad,
    !open && above,
    choices.length > 0 && h("div.choice-row", { key: "choices", when: { sized: at("size").length } }, choices),
    h("div.thumb-row", { key: "thumb" }, back || left, sender ?? placed(main, "main")),
  );
}
