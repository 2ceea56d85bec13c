// The TV: the hand on a felt, and then its result. It takes no input.

import { bigClock } from "./big-clock.js";
import { boards } from "./boards.js";
import { holding } from "./cards.js";
import { keepTime, smallClock } from "./clock.js";
import { h } from "./dom.js";
import { fit } from "./fit.js";
import { request } from "./link.js";
import { page, redraw, shown, start } from "./page.js";
import * as parts from "./parts.js";
import { nightResults, tournamentResults } from "./results.js";
import { isMuted } from "./signal.js";
import { cash, gain, inChips, waitedFor } from "./words.js";

const CARDS_IN_A_ROW = 12;
const RESULT_LASTS = 12_000; // ms

let invitation = null;
let handSeen = 0;

function changed(view, before) {
  if (before && view.hands_dealt > before.hands_dealt) handSeen = Date.now(); // a whole hand may come in one line
  if (before && invitation) return;
  navigator.wakeLock?.request("screen").catch(() => {}); // only a browser on the server's own machine has this
  invite();
}

async function invite() {
  const response = await request(page.key, "invitation").catch(() => null);
  if (!response) return;
  invitation = response.ok ? await response.json() : null;
  redraw();
}

setInterval(() => page.inTouch && invite(), 10_000); // the dealer may pick another address

// The hand in play

/** Clockwise. The seats go to the ends when the middle needs the height, and two players face each other. */
function around(sitters, hand) {
  const half = Math.ceil(sitters.length / 2);
  const [first, second] = [sitters.slice(0, half), sitters.slice(half)];
  const tall = hand?.boards.some((board) => board.rows.length > 2);
  if (tall || sitters.length === 2) return { left: first, right: second };
  return { top: first, bottom: second };
}

function spot(view, sitter) {
  const { seat, player, when } = sitter;
  return h(
    "li.spot",
    { key: seat.id, when },
    h("div.plate", h("b.name", seat.name), parts.marks(view, sitter), parts.worth(view, sitter)),
    player && holding(view, player, CARDS_IN_A_ROW),
    h("div.notes", parts.tags(view, sitter), parts.bestHand(sitter)),
  );
}

/** Those who are out of the hand keep only their names on the screen. */
function rail(view, sitters) {
  const name = (sitter) =>
    h("li", { key: sitter.seat.id, when: sitter.when }, h("span.name", sitter.seat.name), parts.marks(view, sitter));
  return sitters.length > 0 && h("ul.rail", { key: "rail" }, h("li.label", "Out"), sitters.map(name));
}

function middle(view, hand) {
  if (!hand) {
    const words = view.seats.length ? "Scan to play from your phone" : "The dealer is seating the players";
    return h(
      "div.middle.welcome",
      { key: "welcome" },
      invitation && parts.code(invitation),
      h("div", h("p", words), address()),
    );
  }
  return h(
    "div.middle",
    { key: "middle" },
    boards(hand),
    (view.hand || view.carried) && parts.pot(view),
    parts.winners(view),
    parts.timer(view),
    parts.danger(view, 3),
  );
}

function table(view) {
  const hand = parts.handOf(view);
  const sitters = parts.sitters(view);
  const out = sitters.filter(({ when }) => view.hand && when.out);
  const sides = around(
    sitters.filter((sitter) => !out.includes(sitter)),
    hand,
  );
  const side = (name) =>
    sides[name] &&
    h(
      `ul.side.${name}`,
      { key: name },
      sides[name].map((sitter) => spot(view, sitter)),
    );
  return h(
    "div.picture",
    { key: "table" },
    h("div.felt", side("top"), h("div.across", side("left"), middle(view, hand), side("right")), side("bottom")),
    rail(view, out),
  );
}

// The result

/** A hand that was shown and won nothing. */
function beaten(view, sitter) {
  return h(
    "li",
    { key: sitter.seat.id },
    h("p", h("b.name", sitter.seat.name), parts.bestHand(sitter)),
    holding(view, sitter.player, CARDS_IN_A_ROW),
  );
}

function standings(view) {
  const ranked = parts.sitters(view).sort((one, other) => other.seat.net - one.seat.net);
  const line = ({ seat, player }) =>
    h(
      "li",
      { key: seat.id },
      h("span.name", seat.name),
      gain(seat.net, view),
      view.carried && player?.legs > 0 && h("span.soft", player.legs === 1 ? "1 leg" : `${player.legs} legs`),
    );
  return h("ul.rail.standings", { key: "standings" }, h("li.label", "Tonight"), ranked.map(line));
}

function stacks(view) {
  const line = (sitter) =>
    h("li", { key: sitter.seat.id }, h("span.name", sitter.seat.name), parts.worth(view, sitter));
  return h("ul.rail.standings", { key: "standings" }, h("li.label", "Chips"), parts.sitters(view).map(line));
}

function result(view) {
  const { awards } = view.result;
  const lost = parts.sitters(view).filter(({ player, when }) => player?.live && player.best.length && !when.winner);
  const shared = boards(view.last_hand);
  return h(
    "div.picture.scene",
    { key: "scene", when: { lone: awards.length === 1, long: awards.length > 3, longest: awards.length > 8 } },
    h(
      "div.felt",
      h(
        "div.across",
        parts.winners(view),
        (shared || view.carried) && h("div.middle", shared, view.carried && parts.pot(view)),
      ),
      lost.length > 0 &&
        h(
          "ul.beaten",
          lost.map((sitter) => beaten(view, sitter)),
        ),
    ),
    inChips(view) ? stacks(view) : standings(view),
  );
}

// Around the picture

function turn(view) {
  const [who, what] = waitedFor(view);
  const cost = Number(view.turn.owes) > 0 && h("strong.cost", cash(view.turn.owes, view));
  return h("p.turn-line", { key: "turn" }, h("b", who), ` ${what} `, cost);
}

function address() {
  const words = invitation?.lan ? invitation.url.replace("http://", "") : "Phones need --lan";
  return invitation && h("small", words);
}

function header(view, { replay, session, tournament }, onTheClock) {
  const hand = onTheClock || view.is_over ? null : parts.handOf(view);
  const event = tournament ? "Tournament" : "Poker night";
  const stub = view.hand && !hand.partly_recorded && hand.stub !== null && ` · ${hand.stub} in the deck`;
  return h(
    "header",
    h(
      "div.game",
      h("h1", hand?.title ?? (tournament?.finished || view.is_over ? "Results" : event)),
      h("p.facts", hand ? [`Hand ${hand.number}`, stub] : session),
    ),
    view.turn && turn(view),
    h(
      "div.corner",
      replay && h("p.replay", `Replay · ${replay.step} of ${replay.steps}`),
      !onTheClock && smallClock(tournament),
      parts.wilds(hand),
      tournament && !tournament.finished && isMuted() && h("p.muted", "Click or press any key for sound"),
    ),
  );
}

function footer(view) {
  const invite = (parts.handOf(view) || view.screen.tournament) && invitation;
  return h(
    "footer",
    parts.rulings(view, 2),
    parts.odds(view),
    invite && h("div.join", { key: "join" }, h("p", "Scan to join", address()), parts.code(invitation)),
  );
}

function picture(view, onTheClock) {
  const { tournament } = view.screen;
  if (onTheClock) return tournament.finished ? tournamentResults(tournament) : bigClock(tournament);
  if (view.is_over) return nightResults(view);
  return view.result && !view.hand ? result(view) : table(view);
}

/** A tournament's hand stays up for a while once it is over, and then the clock comes back. */
function showsTheClock(view) {
  const { tournament } = view.screen;
  if (!tournament || view.hand) return false;
  return tournament.finished || !view.result || Date.now() - handSeen > RESULT_LASTS;
}

function draw(live) {
  const view = shown(live);
  if (live.hand) handSeen = Date.now();
  const onTheClock = showsTheClock(view);
  keepTime(live.screen.tournament, { aloud: true });
  queueMicrotask(fit); // once this is on the page
  return h(
    "main.room",
    { key: "room", when: { replaying: live.screen.replay } },
    header(view, live.screen, onTheClock),
    h("div.stage", picture(view, onTheClock)),
    footer(view),
  );
}

window.addEventListener("resize", fit);

start({
  keys: ["table"],
  draw,
  changed,
  lockedOut: "Open the TV's link. The terminal shows it, and so does the dealer's screen.",
});
