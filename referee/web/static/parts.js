// The pieces that the TV and the phones both show.

import { fan, rankOf } from "./cards.js";
import { minutes } from "./clock.js";
import { h } from "./dom.js";
import { secondsLeft } from "./page.js";
import { capital, cash, gain, inChips, negated, prose, shortCards } from "./words.js";

/** The hand in play, or else the last one, whose cards stay on the table until the next deal. */
export const handOf = (view) => view.hand ?? view.last_hand;

/** Each seat that belongs on the table now, with its part in the hand and in the turn. */
export function sitters(view) {
  const players = new Map(handOf(view)?.players.map((player) => [player.seat, player]));
  const { turn } = view;
  return view.seats
    .filter((seat) => players.has(seat.id) || (seat.present && !view.hand && !inChips(view)))
    .map((seat) => ({
      seat,
      player: players.get(seat.id),
      when: {
        turn: turn && (turn.seat === seat.id || (turn.sealed && turn.then.includes(seat.name))),
        out: players.get(seat.id)?.live === false,
        killed: players.get(seat.id)?.killed,
        winner: !view.hand && view.result?.awards.some((award) => award.seat === seat.id),
      },
    }));
}

export function marks(view, { seat, player }) {
  return [
    player?.deals && h("span.dealer-button", { role: "img", "aria-label": "deals" }, "D"),
    view.screen.phones.includes(seat.id) && h("span.phone", { role: "img", "aria-label": "on a phone" }),
  ];
}

/** Whether there is a scoreboard yet: a hand was dealt, or a count has moved someone's net. */
const hasResults = (view) => view.hands_dealt > 0 || view.seats.some((seat) => Number(seat.net));

/** What a player has: chips once there are any, and until then the night's result. */
export function worth(view, { seat, player }) {
  if (inChips(view)) return player?.stack && h("span.money", cash(player.stack, view));
  const chips = (view.hand && player?.stack) || seat.chips;
  if (chips && view.hand) return h("span.money", cash(chips, view));
  return hasResults(view) || !chips ? gain(seat.net, view) : h("span.money", cash(chips, view));
}

/** Short notes beside a seat. */
export function tags(view, { player }) {
  if (!player) return [];
  const tag = (kind, ...words) => h(`span.tag.${kind}`, { key: kind }, words);
  const answer = player.answered && (player.answer ? capital(player.answer) : "Answered");
  const gone = player.killed ? tag("dead", "Dead") : view.hand && !answer && tag("folded", "Out");
  const odds = view.screen.odds?.players.find(({ name }) => name === player.name);
  return [
    odds && tag("share", h("span.unseen", "share of the pot "), odds.share),
    !player.live && gone,
    player.legs > 0 && tag("legs", player.legs === 1 ? "1 leg" : `${player.legs} legs`),
    answer && tag(player.answer ? "answer" : "sealed", answer),
    view.hand && player.live && player.stack === "0.00" && !odds && tag("all-in", "All in"),
    view.hand && Number(player.bet) > 0 && tag("bet", h("i.chip"), h("span.unseen", "bet "), cash(player.bet, view)),
    !view.hand &&
      Number(player.paid) !== 0 &&
      tag("result", h("span.unseen", "this hand "), gain(negated(player.paid), view)),
  ];
}

export function bestHand({ player }) {
  return (
    player?.live && player.best.length > 0 && h("span.best", capital(player.best.map((best) => best.name).join(" / ")))
  );
}

export function wilds(hand) {
  return (
    hand?.wilds.length > 0 &&
    h(
      "p.wilds",
      { when: { long: hand.wilds.join().length > 16 } },
      h("span.label", "Wild"),
      " ",
      hand.wilds.map((each, at) => [at > 0 && "· ", shortCards(each)]),
    )
  );
}

export function pot(view) {
  const pots = view.hand?.pots.length > 1 ? view.hand.pots : [];
  const side = (each) => h("li", `${capital(each.name.replace(/^the /, ""))} `, h("b", cash(each.amount, view)));
  return h(
    "div.pot",
    { key: "pot" },
    h("p", h("span.label", view.hand ? "Pot" : "Carried"), " ", h("strong", { key: view.pot }, cash(view.pot, view))),
    pots.length > 0 && h("ul", pots.map(side)),
  );
}

function awardLine(view, award, at) {
  const played = (each) => ({ card: each.card, playsAs: each.plays_as && rankOf(each.plays_as) });
  return h(
    "li.award",
    { key: `${award.seat} ${at}` },
    h(
      "div.award-words",
      award.title && h("p.label", award.title),
      h("p.award-winner", h("b", award.name), " wins ", h("strong", cash(award.amount, view))),
      award.hand && h("p.best", capital(award.hand)),
    ),
    award.cards.length > 0 && fan(award.cards.map(played)),
  );
}

/** The deciding card lies between the two that it was bet on. */
function betLine(view, bet) {
  const [first, second] = bet.between.map((each) => ({ card: each, idle: true }));
  const verb = bet.won > 0 ? " takes " : " pays ";
  return h(
    "li.award.last-bet",
    { key: "bet" },
    h(
      "div.award-words",
      h("p.label", "Last bet"),
      h("p.award-winner", h("b", bet.name), verb, h("strong", cash(bet.won.replace("-", ""), view))),
      h("p.best", `The ${rankOf(bet.card)} ${bet.verdict}`),
    ),
    fan([first, { card: bet.card }, second]),
  );
}

/** The result, with one line for each share: who won how much, with which hand and which cards. */
export function winners(view) {
  if (!view.result) return null;
  const { awards, last_bet: bet } = view.result;
  return h(
    "ul.winners",
    { key: "winners", "aria-label": "The result" },
    bet && betLine(view, bet),
    awards.map((award, at) => awardLine(view, award, at)),
  );
}

export function danger(view, most) {
  const found = view.turn?.danger;
  if (!found) return null;
  const price = (each) =>
    h("li", { key: each.cost }, h("strong", cash(each.cost, view)), " ", h("span", shortCards(each.cards)));
  const killers = found.killers || found.killers_gone;
  const fate = found.killers ? h("strong", "Kills") : h("strong", "Gone");
  return h(
    "div.danger",
    { key: "danger" },
    h("span.label", "Next card"),
    h(
      "ul",
      found.prices.slice(0, most).map(price),
      killers &&
        h("li.killer", { key: "killer", when: { gone: !found.killers } }, fate, " ", h("span", shortCards(killers))),
      !found.prices.length && !found.killers && h("li", h("strong", "Safe")),
    ),
  );
}

/** What the next card may do, or how the shares beside the seats were worked out. */
export function odds(view) {
  const chances = view.turn?.next_card ?? [];
  const chance = ({ what, percent }) => h("li", { key: what }, h("b", percent), ` ${what}`);
  if (chances.length) return h("ul.odds", { key: "chances", "aria-label": "The next card" }, chances.map(chance));
  return view.screen.odds && h("p.odds", { key: "odds" }, view.screen.odds.note);
}

export function timer(view) {
  const left = secondsLeft(view);
  if (left === null) return null;
  const words = left ? minutes(left) : "Time is up";
  return h("p.timer", { key: "timer", role: "timer", when: { short: left <= 10 } }, words);
}

/** The last few. Who takes what is left to the result, so that the reason for it stays in sight. */
export function rulings(view, most) {
  const heard = view.screen.rulings.filter((ruling) => view.hand || !view.result || !ruling.is_award);
  const line = (ruling) => h("li", { key: `${ruling.entry} ${ruling.text}` }, prose(ruling.text));
  return h("ol.rulings", { key: "rulings", "aria-label": "Last rulings" }, heard.slice(-most).map(line));
}

export function code({ size, path }) {
  const frame = { viewBox: `-3 -3 ${size + 6} ${size + 6}`, role: "img", "aria-label": "The code to scan and join" };
  return h("svg.code", frame, h("path", { d: path }));
}
