// A tournament on the TV: the clock between hands.

import { minutes, reading, stakes, time, title } from "./clock.js";
import { h } from "./dom.js";
import { serverTime } from "./page.js";
import { cash } from "./words.js";

const TURN = 8000; // ms that each part of a long list stays up
const PRIZES = 5;

/** As much of a list as there is room for. The rest has its turn. */
export function inTurn(list, room) {
  const first = room * (Math.floor(serverTime() / TURN) % Math.ceil(list.length / room));
  return list.slice(first, first + room);
}

const figure = (label, ...value) => h("div.figure", { key: label }, h("p.label", label), h("p.value", value));

function field(tournament, now) {
  return h(
    "div.wing",
    figure("Players", tournament.left, h("small", ` of ${tournament.entries}`)),
    figure("Average stack", h("i.chip"), tournament.average),
    now.toBreak !== null && figure("Next break", minutes(now.toBreak)),
    now.level.rebuys && figure("Rebuys", h("small", tournament.rebuys_words)),
  );
}

function prizes(tournament) {
  const line = ({ place, amount }) => h("li", { key: place }, h("span.soft", place), h("b", cash(amount, tournament)));
  return h(
    "div.wing",
    figure("Prize pool", cash(tournament.pool, tournament)),
    h("ol.prizes", inTurn(tournament.prizes, PRIZES).map(line)),
    Number(tournament.bounty) > 0 && figure("Bounty", cash(tournament.bounty, tournament)),
  );
}

function dial(now) {
  const { level, next } = now;
  const part = now.left === null ? 1 : now.spent / level.seconds;
  return h(
    "div.dial",
    h("p.level", title(now)),
    time(now),
    h("progress", { max: 1, value: part.toFixed(3), "aria-label": "The level so far" }),
    level.blinds && h("p.blinds", { when: { long: level.blinds.length > 13 } }, level.blinds),
    level.ante && h("p.ante", `Ante ${level.ante}`),
    h("p.next", next ? [h("span.label", "Next"), " ", stakes(next)] : "The last level"),
  );
}

/** Who must move, or else the draw. One table needs no list once play has begun. */
function seating({ moves, tables, clock }) {
  const move = ({ words }) => h("li.move", words);
  if (moves.length) return h("ul.seating", inTurn(moves, 2).map(move));
  if (tables.length < (clock.started ? 2 : 1)) return null;
  const seat = ({ number, name }) => h("li", h("span.soft", number), h("span.name", name));
  const [table] = inTurn(tables, 1);
  return h("ul.rail.seating", h("li.label", `Table ${table.number}`), table.seats.map(seat));
}

export function bigClock(tournament) {
  const now = reading(tournament.clock);
  return h(
    "div.picture.tournament",
    { key: "clock", when: { resting: !now.level.blinds } },
    h("div.felt", h("div.across", field(tournament, now), dial(now), prizes(tournament))),
    seating(tournament),
  );
}
