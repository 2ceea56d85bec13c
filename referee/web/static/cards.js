// Cards: one face, and a player's cards fanned out.

import { h } from "./dom.js";

const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { c: ["♣", "clubs"], d: ["♦", "diamonds"], h: ["♥", "hearts"], s: ["♠", "spades"] };

export const rankOf = (name) => (SUITS[name[1]] ? name[0] : name).replace("T", "10");
export const pipOf = (name) => SUITS[name[1]]?.[0] ?? "";

export function spoken(name) {
  if (name === "??") return "a card that was missed";
  return SUITS[name[1]] ? `${RANKS[name[0]] ?? name[0]} of ${SUITS[name[1]][1]}` : name.replace("Jk", "joker");
}

/** `playsAs` is what a wild card has become, and an `idle` card is not part of the best hand. */
export function card({ card: name, wild, playsAs, idle, secret }, key = name) {
  const label = spoken(name) + (wild ? ", wild" : "") + (playsAs ? `, playing as ${playsAs}` : "");
  const face = document.getElementById(`card-${name}`)
    ? h("svg", { viewBox: "0 0 100 140" }, h("use", { href: `#card-${name}` }))
    : h("b.bare", rankOf(name).replace("??", "?"));
  return h(
    `span.card.suit-${SUITS[name[1]] ? name[1] : "none"}`,
    { key, role: "img", "aria-label": label, when: { wild: wild || playsAs, idle, secret } },
    face,
    playsAs && h("b.plays-as", `=${playsAs}`),
  );
}

export function fan(cards) {
  return h(
    "span.fan",
    cards.map((each, at) => h("span.slot", { key: `${each.card} ${at}` }, card(each))),
  );
}

function backs(count) {
  const pile = Array.from({ length: Math.min(count, 4) }, () => h("span.card.back"));
  return h("span.backs", { key: "backs", role: "img", "aria-label": `${count} face down` }, pile, h("b", count));
}

/** The face-up cards, each marked with its part in the best hand, as the referee spelled that out. */
function marked(player) {
  const spelled = player.best.map((best) => best.spelled.split(" ").map((word) => word.split("=")));
  return player.board.map((each) => {
    const face = rankOf(each.card).replace("Jk", "Joker") + pipOf(each.card);
    const parts = spelled.flatMap((hand) => hand.filter(([played]) => played === face).slice(0, 1));
    const playsAs = [...new Set(parts.map(([, part]) => part).filter(Boolean))].join("/");
    return { ...each, playsAs, idle: player.board.length > 5 && spelled.length > 0 && !parts.length };
  });
}

/** A player's cards, in rows of at most `perRow`. The dealer may be playing, so is not shown cards told in private. */
export function holding(view, player, perRow) {
  const { unseen } = view.hand ?? view.last_hand;
  const known = player.hole.filter((each) => player.seat === view.seat || !unseen.includes(each.card));
  const hole = known.map((each) => ({ ...each, secret: true }));
  const cards = [...hole, ...marked(player), ...Array(player.missed).fill({ card: "??" })];
  const rows = Math.ceil(cards.length / perRow);
  const length = Math.ceil(cards.length / rows);
  const down = player.live ? player.down - hole.length : 0;
  const fans = Array.from({ length: rows }, (_, row) => fan(cards.slice(row * length, (row + 1) * length)));
  return h(`span.holding.rows-${Math.min(rows, 3)}`, down > 0 && backs(down), rows > 0 && h("span.fans", fans));
}
