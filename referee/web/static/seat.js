// A player's phone: pick a seat, and then play it.

import { ask, closePanels, dropOldReply, openPanel, refreshPanel, submit, ui } from "./actions.js";
import { drawButton, reply } from "./buttons.js";
import { keepTime } from "./clock.js";
import { dock } from "./dock.js";
import { h } from "./dom.js";
import { standing } from "./field.js";
import { recall, remember } from "./memory.js";
import { connect, page, redraw, start } from "./page.js";
import { drawPanel, tab } from "./panels.js";
import { roster } from "./roster.js";
import { signalTurn } from "./signal.js";
import { cash, gain, prompt, prose } from "./words.js";

/** A claim whose answer has not come. Sent again, it gets the same key. */
const unanswered = () => JSON.parse(recall("claim") || "{}");

async function claim(seat) {
  if (ui.sending) return;
  ui.sending = true;
  const id = unanswered().id ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  remember("claim", JSON.stringify({ seat: seat.id, id }));
  const answer = await ask("seats", { name: seat.name, id }, 4000);
  if (answer.key) remember("seat", answer.key);
  if (answer.key || ["seat", "name"].includes(answer.problem.rule)) remember("claim", "");
  else setTimeout(() => page.view && !page.view.seat && findSeat(page.view), 1000);
  Object.assign(ui, {
    sending: false,
    panels: [],
    reply: answer.problem && { where: seat.id, message: answer.problem.message },
  });
  if (answer.key) connect();
  else redraw();
}

/** Take up a seat that another tab has claimed, or whose key was lost on the way. */
function findSeat(view) {
  const claimed = view.seats.find(({ id }) => id === unanswered().seat && view.screen.phones.includes(id));
  if (recall("seat") && recall("seat") !== page.key) connect();
  else if (claimed) claim(claimed);
}

function joining(view) {
  const row = (seat) => {
    const taken = view.screen.phones.includes(seat.id) && seat.id !== unanswered().seat;
    const note = taken && h("span.note", "On another phone");
    return [
      h(
        "button.row",
        { key: seat.id, disabled: taken, onclick: () => claim(seat) },
        h("span.label-line", seat.name),
        note,
      ),
      reply(seat.id),
    ];
  };
  return h(
    "main.notice.joining",
    { key: "joining" },
    h("p.suits", { "aria-hidden": "true" }, "♠ ♥ ♣ ♦"),
    h("h1", "Who are you?"),
    h("div.rows", view.seats.map(row)),
    h(
      "p.soft",
      view.seats.length ? "Not on the list? Ask the dealer for a seat." : "The dealer has not seated anyone yet.",
    ),
  );
}

function rulings(view) {
  const entries = new Map();
  const { flaggable, flagged } = view.screen;
  for (const { entry, text } of view.screen.rulings.filter((ruling) => flaggable.includes(ruling.entry)))
    entries.set(entry, `${entries.get(entry) ?? ""} ${text}`);
  const row = ([entry, text]) => {
    const flag = () => submit({ action: "flag", words: [String(entry)] }, entry);
    const button = h(
      "button.more",
      { "aria-label": `Flag entry ${entry}`, disabled: flagged.includes(entry), onclick: flag },
      flagged.includes(entry) ? "Flagged" : "Flag",
    );
    return h("li", { key: entry }, h("p", h("small", entry), prose(text)), button, reply(entry));
  };
  return h(
    "section.panel",
    { key: "rulings" },
    h("h2", "Last rulings"),
    h("p.soft", "If an entry is wrong, flag it, and the dealer will see."),
    h("ol.flaggable", [...entries].reverse().map(row)),
  );
}

let isLeaving = false; // Leave has been tapped once

function leaving(view) {
  const set = (wanted) => () => redraw(() => (isLeaving = wanted));
  if (!isLeaving) return h("div.buttons", h("button.more", { onclick: set(true) }, "Leave this seat…"));
  const meanwhile = view.hand ? "Your hand stays in, and the dealer enters your moves." : "You stay in the game.";
  return h(
    "div.leaving",
    { key: "leaving" },
    h("div.buttons", h("button.more", { onclick: set(false) }, "Keep my seat")),
    h("p", `Take this phone off the seat? ${meanwhile}`),
    h("div.buttons", drawButton({ label: "Yes, leave", action: "release" }, "leave")),
  );
}

function preferences(view) {
  const option = (label, isOn, keep) =>
    h("button.more", { "aria-pressed": String(isOn), onclick: () => redraw(keep) }, label);
  const fourColor = document.documentElement.classList.contains("four-color");
  const chimes = recall("chime") !== "off";
  return h(
    "div.block.preferences",
    h("h3", "This phone"),
    h(
      "div.buttons",
      option("Four-color suits", fourColor, () => remember("suits", fourColor ? "2" : "4")),
      option("Chime on my turn", chimes, () => remember("chime", chimes ? "off" : "on")),
    ),
    leaving(view),
    reply("leave"),
  );
}

function heading(view) {
  const { turn, screen } = view;
  if (!turn) return h("p", view.is_over ? "Everyone has cashed out." : "Waiting for the next deal.");
  if (!screen.asked) return h("p", prompt(view));
  return h("p", h("strong", "Your turn"), ` ${turn.what}`);
}

function instructions({ screen }) {
  return (
    screen.instructions.length > 0 && h("p.instruction", { key: "instruction" }, prose(screen.instructions.join(" ")))
  );
}

/** A tournament's chips are beside the player's cards, and its money is under the clock. */
function worth(view, seat) {
  if (view.screen.tournament) return null;
  return seat.chips ? h("span.money", cash(seat.chips, view)) : gain(seat.net, view);
}

function draw(view) {
  const seat = view.seats.find((each) => each.id === view.seat);
  document.title = view.screen.asked ? "● Your turn" : "Referee";
  if (!seat) return joining(view);
  const { tournament } = view.screen;
  keepTime(tournament);
  const on = ui.panels[0]?.name ?? "table";
  if (on !== "money") isLeaving = false;
  const open = (name) => () => openPanel(name, "", { isTab: true });
  const body = {
    table: () => (tournament && !view.hand ? standing(view, tournament) : roster(view)),
    rulings: () => rulings(view),
    rules: drawPanel,
    money: () => drawPanel(preferences(view)),
  };
  return h(
    "div.device",
    { key: "seat" },
    h(
      "header.top",
      h("h1", h("span.name", seat.name), worth(view, seat)),
      h(
        "nav",
        tab("Table", on === "table", () => closePanels()),
        tab("Log", on === "rulings", () => redraw(() => (ui.panels = [{ name: "rulings" }]))),
        tab("Rules", on === "rules", open("rules")),
        tab("You", on === "money", open("money")),
      ),
    ),
    view.screen.old_debt && h("p.old-debt", { key: "debt" }, view.screen.old_debt),
    h(
      "main",
      h("div.scroll", { key: on, tabindex: 0, role: "region", "aria-label": "Details" }, reply("top"), body[on]()),
      !(tournament && !view.hand && !view.screen.buttons.length) &&
        dock(view.screen.buttons, { heading: [instructions(view), heading(view)], yours: view.screen.asked }),
    ),
  );
}

function changed(view, before) {
  if (view.screen.asked && !before?.screen.asked) signalTurn();
  dropOldReply(view, before);
  if (view.seat) refreshPanel();
  else {
    isLeaving = false;
    findSeat(view);
  }
}

start({ keys: ["seat", "table"], draw, changed, lockedOut: "Scan the code on the TV to join." });
