// The TV once play is over: a tournament's places, or the whole night's.

import { inTurn } from "./big-clock.js";
import { h } from "./dom.js";
import { cash, gain } from "./words.js";

const PODIUM = 3;
const ALSO_RAN = 12;

function podium(steps, lines) {
  return h("div.picture.tournament", { key: "results" }, h("div.felt", h("ol.podium", steps)), h("ol.rail", lines));
}

export function tournamentResults(tournament) {
  const { entrants } = tournament;
  const step = (each) =>
    h(
      "li",
      { key: each.seat, when: { first: each.place === 1 } },
      h("p.label", each.standing),
      h("b.name", each.name),
      Number(each.won) > 0 && h("strong", cash(each.won, tournament)),
      each.bounty_words && h("p.soft", each.bounty_words),
    );
  const line = (each) =>
    h(
      "li",
      { key: each.seat },
      h("span.soft", each.standing),
      h("span.name", each.name),
      Number(each.won) > 0 && h("span.money.up", cash(each.won, tournament)),
    );
  return podium(entrants.slice(0, PODIUM).map(step), inTurn(entrants.slice(PODIUM), ALSO_RAN).map(line));
}

export function nightResults(view) {
  const ranked = [...view.seats].sort((one, other) => other.net - one.net);
  const step = (seat, at) =>
    h("li", { key: seat.id, when: { first: at === 0 } }, h("b.name", seat.name), h("strong", gain(seat.net, view)));
  const line = (seat) => h("li", { key: seat.id }, h("span.name", seat.name), gain(seat.net, view));
  return podium(ranked.slice(0, PODIUM).map(step), ranked.slice(PODIUM).map(line));
}
