// Every face-up card in a few lines, for when the keypad leaves no room for the table.

import { h } from "./dom.js";
import { pip } from "./keypad.js";
import { danger } from "./parts.js";

let latest = []; // the cards that came with the last entry to bring any

function groups(hand) {
  const named = (name, cards) => ({ name, cards: cards.map((each) => each.card) });
  return [
    ...[...hand.shared, ...hand.table_cards].map((group) => named(group.name, group.cards)),
    ...hand.players.map((player) => ({ ...named(player.name, player.board), out: !player.live })),
  ];
}

const faceUp = (view) => (view?.hand ? groups(view.hand).flatMap((group) => group.cards) : []);

/** Mark the cards that have just come, and bring them into sight. */
export function noteNewCards(view, before) {
  const old = faceUp(before);
  const fresh = faceUp(view).filter((card) => !old.includes(card));
  if (fresh.length || !view.hand) latest = before ? fresh : [];
  requestAnimationFrame(() => document.querySelector(".glance .fresh")?.scrollIntoView({ block: "nearest" }));
}

/** What the next card may cost comes first, since the keypad is up for that card. */
export function glance(view) {
  const isFresh = (card) => latest.includes(card);
  const row = ({ name, cards, out }) =>
    h(
      "li",
      { when: { out } },
      h("b", name),
      cards.map((card) => h("span", { when: { fresh: isFresh(card) } }, pip(card))),
    );
  const shown = groups(view.hand).filter(({ cards, out }) => (out ? cards.some(isFresh) : cards.length));
  return h(
    "div.above-keypad",
    { key: "glance" },
    danger(view, 2),
    shown.length > 0 && h("ul.glance", { key: "cards", "aria-label": "Cards face up" }, shown.map(row)),
  );
}
