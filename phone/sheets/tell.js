// Bots cannot hear the room, so a person tells them by tapping. Everyone is offered the same, since any of it may be a lie.
import { RoleArt } from "../../shared/art.js";
import { roles, rolesIn, rulesOf } from "../../shared/facts.js";
import { text } from "../../shared/text.js";
import { html, useState } from "../../shared/ui.js";
import { isEverybodysPhone } from "../own-seats.js";
import { names } from "../parts.js";
import { Sheet } from "../sheet.js";
import { Tiles } from "../tiles.js";

/** The people whom this phone can speak for now, if any bot is left to listen. */
export function tellers(room, you) {
  const present = room.players.filter(({ alive, left }) => alive || (!left && rulesOf(room).ghost_vote));
  const talkers = room.last_words ? room.players.filter(({ name }) => name === room.last_words) : present;
  const isHere = (player) => isEverybodysPhone(room, you) || you.seats.some(({ name }) => name === player.name);
  return present.some(({ bot }) => bot) ? talkers.filter((player) => !player.bot && isHere(player)).map(({ name }) => name) : [];
}

/** How many names a statement needs, and for a clue what it says of them. */
function shapeOf(room, { kind, role }) {
  if (kind !== "claim" || roles[role].power === "look") return { size: 1 };
  return rulesOf(room).clues ? { size: roles[role].clue_names, vampire: roles[role].clue === "vampire" } : { size: 0 };
}

export function Tell({ room, you, act, close }) {
  const speakers = tellers(room, you);
  const [draft, setDraft] = useState({ name: speakers.length === 1 ? speakers[0] : null, about: [] });
  const { name, kind, about } = draft;
  const send = async (statement) => (await act("talk", statement)) && close();
  function add(more) {
    const next = Object.assign({}, draft, more);
    const { size, vampire } = next.kind ? shapeOf(room, next) : { size: Infinity };
    const isLook = next.kind === "claim" && size === 1;
    if (next.about.length < size || isLook) setDraft(next);
    else send(Object.assign(next, { vampire }));
  }

  function step() {
    if (!name) return [text("tell.who"), html`<${Tiles} room=${room} names=${speakers} onTap=${(who) => add({ name: who })} />`];
    if (!kind) {
      return [text("tell.what"), html`<div class="statements">
        <button onClick=${() => add({ kind: "accuse" })}>${text("tell.accuse")}</button>
        <button onClick=${() => add({ kind: "defend" })}>${text("tell.defend")}</button>
        ${rolesIn(room.cast).filter((role) => roles[role].side === "village").map((role) => html`
          <button onClick=${() => add({ kind: "claim", role })}><${RoleArt} role=${role} />${text("tell.claim", { role: text(`role-${role}.introduced`) })}</button>`)}
      </div>`];
    }
    const { size, vampire } = shapeOf(room, draft);
    if (about.length === size) {
      return [names(about), html`<div class="menu">
        <button onClick=${() => send(Object.assign({ vampire: true }, draft))}>${text("known-vampire")}</button>
        <button onClick=${() => send(Object.assign({ vampire: false }, draft))}>${text("known-innocent")}</button>
      </div>`];
    }
    const others = room.players.filter((player) => player.alive && !about.includes(player.name) && (player.name !== name || kind === "defend"));
    return [text("tell.whom", { kind, vampire, count: size - about.length }), html`
      <${Tiles} room=${room} names=${others.map((player) => player.name)} nobody=${kind === "claim" && text("tell.only_role")}
        onTap=${(whom) => (whom ? add({ about: about.concat(whom) }) : send(Object.assign({}, draft, { about: [] })))} />`];
  }

  const [question, choices] = step();
  return html`<${Sheet} title=${text("tell")} close=${close}><p role="status">${question}</p><div key=${`${name} ${kind}`}>${choices}</div><//>`;
}

Tell.needs = (room) => ["discussion", "last_words"].includes(room.phase.kind);
