// The dealer's screen: the table, everyone's moves, and a panel for all the rest.

import { blanksOf, closePanels, dropOldReply, openPanel, refreshPanel, submit, ui } from "./actions.js";
import { drawButton, reply } from "./buttons.js";
import { fan } from "./cards.js";
import { keepTime } from "./clock.js";
import { dock, showsKeypad } from "./dock.js";
import { h } from "./dom.js";
import { field } from "./field.js";
import { glance, noteNewCards } from "./glance.js";
import { recall, remember } from "./memory.js";
import { redraw, shown, start } from "./page.js";
import { drawPanel, tab } from "./panels.js";
import { roster } from "./roster.js";
import { nameOf, waitedFor } from "./words.js";

const TABS = { Log: "log", Money: "ledger", More: "more" };
const NAMES_ACROSS = 36; // letters that fit across a phone, with four for the edges of each button

let chosen; // the seat whose moves are shown, where several may move
let typing = false;

const choicesOf = (mover) => mover.buttons.filter((button) => button.place === "choice");

/** Where all answer at once, each player has a row, which stays put as the answers come in. */
function answers(view) {
  const row = (player) => {
    const mover = view.screen.movers.find((each) => each.seat === player.seat);
    const buttons = mover && choicesOf(mover);
    return h(
      "div.answers",
      { key: player.seat, role: "group", "aria-label": player.name },
      h("b.name", player.name),
      buttons ? buttons.map((button) => drawButton(button, "dock", "choice")) : h("span.tag.sealed", "Answered"),
    );
  };
  return view.hand.players.filter((player) => player.live).map(row);
}

function inHand(view) {
  const { movers, buttons } = view.screen;
  const [who, what] = waitedFor(view);
  if (view.turn.sealed && movers.every((mover) => choicesOf(mover).length)) {
    return dock(buttons, { heading: h("p", h("strong", who), ` ${what}`), above: answers(view) });
  }
  const mover = movers.find((each) => each.seat === chosen) ?? movers[0];
  const player = view.hand.players.find((each) => each.seat === mover.seat);
  const name = (each) => (each.seat ? nameOf(view, each.seat) : "The table");
  const choose = (each) =>
    h(
      "button.more",
      { key: name(each), "aria-pressed": String(each === mover), onclick: () => redraw(() => (chosen = each.seat)) },
      name(each),
    );
  const row = () => h("div.movers", { role: "group", "aria-label": "Whose move" }, movers.map(choose));
  const list = () =>
    h(
      "select.movers",
      {
        key: view.entry,
        "aria-label": "Whose move",
        oninput: ({ target }) => redraw(() => (chosen = movers[target.selectedIndex].seat)),
      },
      movers.map((each) => h("option", { selected: each === mover }, name(each))),
    );
  const showsWhole = mover.buttons.some((button) => button.place === "main" && blanksOf(button).length > 1);
  const heading = [
    h("p", h("strong", name(mover)), ` ${showsWhole ? "to show the hand" : what}`),
    player?.board.length > 0 && fan(player.board.slice(-6)),
    movers.length > 1 && (movers.map(name).join("").length + 4 * movers.length > NAMES_ACROSS ? list() : row()),
  ];
  return dock([...mover.buttons, ...buttons], {
    heading,
    padAtOnce: true,
    yours: !view.screen.phones.includes(mover.seat),
  });
}

function controls(view) {
  const { replay, buttons } = view.screen;
  if (replay)
    return dock(replay.buttons, {
      heading: h("p", h("strong", `Replay of hand ${replay.hand}`), ` · ${replay.step} of ${replay.steps}`),
    });
  if (view.turn) return inHand(view);
  if (view.screen.field) return dock(buttons, { heading: h("p", `Tournament · ${view.screen.session}`) });
  return dock(buttons, {
    heading: h("p", view.seats.length ? `Between hands · ${view.screen.session}` : "Welcome. Who is playing?"),
  });
}

async function enter(event) {
  event.preventDefault();
  const box = event.currentTarget.elements.line;
  const taken = await submit({ words: [box.value], typed: true }, "typed");
  if (taken || ui.reply?.replies) box.value = ""; // a doubted line lives on in its buttons
}

function textBox() {
  const box = {
    name: "line",
    "aria-label": "Any line",
    placeholder: "Type or dictate any line",
    required: true,
    maxlength: 4000,
  };
  return h(
    "div.typing",
    { key: "typing", when: { wanted: typing } },
    h(
      "form",
      { onsubmit: enter },
      h("input", { ...box, autocomplete: "off", autocapitalize: "off", enterkeyhint: "send" }),
      h("button.more", "Enter"),
    ),
    reply("typed", { rulings: true }),
  );
}

function toggleTyping() {
  redraw(() => (typing = !typing));
  document.querySelector(".typing input").focus();
}

function flags(view) {
  const mark = (flag) => `${view.screen.session} ${flag.entry}`;
  const dismissed = recall("dismissed").split("\n");
  const row = (flag) => {
    const dismiss = () => redraw(() => remember("dismissed", [...dismissed.slice(-50), mark(flag)].join("\n")));
    return h(
      "div.flag",
      { key: flag.entry, role: "alert" },
      drawButton(flag.button, "top", "row"),
      h("button.more", { onclick: dismiss }, "Dismiss"),
    );
  };
  return view.screen.flags.filter((flag) => !dismissed.includes(mark(flag))).map(row);
}

function draw(view) {
  if (view.viewer !== "dealer") return h("main.notice", h("h1", "Referee"), h("p", LOCKED_OUT));
  const on = ui.panels[0]?.name;
  const { undo, tournament, replay } = view.screen;
  keepTime(tournament, { aloud: true });
  const tabs = Object.entries(TABS).map(([label, name]) =>
    tab(label, on === name, () => openPanel(name, "", { isTab: true })),
  );
  const pick = (seat) => openPanel("player", seat.id, { isTab: true });
  const scroll = (name, ...content) =>
    h(`div.scroll.${name}`, { key: name, tabindex: 0, role: "region", "aria-label": name }, content);
  const side = on ? h("div.scroll.details", { key: `${ui.panels.length} ${on}` }, drawPanel()) : controls(view);
  return h(
    "div.device.desk",
    { key: "desk", when: { reading: on } },
    h(
      "header.top",
      h("h1.unseen", "Dealer"),
      h(
        "nav",
        tab("Table", !Object.values(TABS).includes(on), () => closePanels()),
        tabs,
        h("button.tab.type", { "aria-expanded": String(typing), onclick: toggleTyping }, "Type"),
      ),
      undo ? drawButton(undo, "top", "undo", "undo") : h("button.undo", { key: "undo", disabled: true }, "Undo"),
    ),
    h(
      "main",
      h("div.alerts", { key: "alerts" }, reply("top"), flags(view)),
      textBox(),
      scroll(
        "table",
        view.hand && showsKeypad(side) && glance(view),
        view.screen.field && !replay ? field(view, tournament) : roster(shown(view), pick),
      ),
      side,
    ),
  );
}

/** A move that has come due, and a tournament's results, are at the top of a list that may be scrolled far down. */
function hasNews({ screen }, before) {
  const was = before?.screen;
  const ended = screen.tournament?.finished && !was?.tournament?.finished;
  return ended || screen.seat_moves?.length > was?.seat_moves?.length;
}

function changed(view, before) {
  if (view.entry !== before?.entry) chosen = undefined;
  dropOldReply(view, before);
  noteNewCards(view, before);
  if (hasNews(view, before)) requestAnimationFrame(() => document.querySelector(".scroll.table")?.scrollTo(0, 0));
  const starts = (now, then) => before && now && now !== then;
  const leaves =
    starts(view.hand?.number, before?.hand?.number) ||
    starts(view.screen.replay?.hand, before?.screen.replay?.hand) ||
    starts(view.screen.session, before?.screen.session);
  if (leaves && !["log", "entry"].includes(ui.panels[ui.panels.length - 1]?.name)) closePanels();
  else if (view.screen.replay && !before?.screen.replay) closePanels();
  else refreshPanel();
}

const LOCKED_OUT = "Open the dealer's link, which only the terminal shows.";

start({ keys: ["dealer"], draw, changed, lockedOut: LOCKED_OUT });
