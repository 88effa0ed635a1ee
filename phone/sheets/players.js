import { canAddBot, wayOf } from "../../shared/facts.js";
import { text } from "../../shared/text.js";
import { html } from "../../shared/ui.js";
import { NoXp } from "../no-xp.js";
import { phoneNote, SeatButton, SeatRow } from "../seat-row.js";
import { Sheet } from "../sheet.js";
import { Confirm } from "./confirm.js";
import { Looks } from "./looks.js";
import { Messages } from "./messages.js";
import { MoveSeat } from "./move-seat.js";
import { Roster, TypeIn } from "./roster.js";

export function Players(party) {
  const { room, you, act, open, close } = party;
  const { has_one_phone: hasOnePhone, is_at_table: isAtTable } = wayOf(room);
  const inLobby = room.phase.kind === "lobby";
  const isSeating = hasOnePhone && inLobby;
  const present = room.players.filter(({ name, left }) => !left && !you.host.leaving.includes(name));

  const ask = (type, name) => open(Confirm, { question: type, type, fields: { name } });
  const isBot = (name) => present.some((player) => player.name === name && player.bot);
  const remove = (name) => (isSeating || (inLobby && isBot(name)) ? act("remove", { name }) : ask("remove", name));
  // The seats are a circle, so the first moves up to be last.
  function move(seat, by) {
    const names = present.map(({ name }) => name);
    names.splice((seat + by + present.length) % present.length, 0, ...names.splice(seat, 1));
    act("order", { names });
  }
  const button = (name, icon, purpose, onClick, repeats) => html`<${SeatButton} ...${{ name, icon, purpose, onClick, repeats }} />`;

  function playerRow(player, seat) {
    const { name, host, linked, bot } = player;
    return html`<${SeatRow} key=${name} player=${player} note=${phoneNote(player)} onHold=${() => remove(name)}>
      ${linked && !bot && !host && button(name, "crown", "hand_over", () => ask("hand_over", name))}
      ${inLobby && !linked && button(name, "pencil", "change", () => open(Looks, { name }))}
      ${isSeating && [button(name, "up", "up", () => move(seat, -1), true), button(name, "down", "down", () => move(seat, 1), true)]}
      ${!hasOnePhone && !bot && button(name, "phone", "move", () => open(MoveSeat, { name }))}
      ${(name !== you.name || hasOnePhone) && button(name, "cross", "remove", () => remove(name))}
    <//>`;
  }

  const watcherRow = ({ name, face }) => html`<${SeatRow} key=${name} player=${{ name, face }} note=${room.waiting.includes(name) && text("players.next_game")}>
    ${name !== you.name && [button(name, "crown", "hand_over", () => ask("hand_over", name)), button(name, "cross", "remove", () => ask("remove", name))]}
  <//>`;

  return html`<${Sheet} title=${text("players")} close=${close} tall>
    ${isSeating && html`<${Roster} ...${party} />`}
    ${inLobby && !hasOnePhone && html`<button onClick=${() => open(TypeIn)}>${text("players.no_phone")}</button>`}
    ${isAtTable && html`<button onClick=${() => open(Messages)}>${text("players.delivery")}</button>`}
    ${canAddBot(room) && html`<button data-repeats onClick=${() => act("add_bot")}>${text("add_bot")}</button>`}
    <${NoXp} room=${room} />
    <small>${isSeating ? text("players.seating_hint") : text("players.hint", room.settings)}</small>
    <ul class="seats">${present.map(playerRow)}</ul>
    ${room.audience.length > 0 && html`<h3>${text("players.audience")}</h3><ul class="seats">${room.audience.map(watcherRow)}</ul>`}
  <//>`;
}
