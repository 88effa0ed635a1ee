import { Face, RoleArt } from "../../shared/art.js";
import { facts, offersBots, roles, wayOf } from "../../shared/facts.js";
import { text } from "../../shared/text.js";
import { html } from "../../shared/ui.js";
import { playsHere } from "../own-seats.js";
import { Lead, Moon, Name, playerNamed, Roll, Scroller } from "../parts.js";
import { phoneNote } from "../seat-row.js";
import { startGame } from "../sheets/absent.js";
import { Cast } from "../sheets/cast.js";
import { Looks } from "../sheets/looks.js";
import { Players } from "../sheets/players.js";
import { CastStrip, Roles } from "../sheets/roles.js";
import { Settings } from "../sheets/settings.js";
import { Sharers } from "../sheets/sharers.js";
import { useShrinking } from "../shrink.js";

const SMALLEST_NAME_PX = 13;

function hasWrappedName(holder) {
  const name = holder.querySelector("bdi");
  return name.offsetHeight > 2 * parseFloat(getComputedStyle(name).fontSize);
}

function OwnCard({ player, open }) {
  const shrinking = useShrinking(SMALLEST_NAME_PX, hasWrappedName);
  return html`<button class="own-card" onClick=${() => open(Looks)}>
    <${Face} face=${player.face} />
    <div ref=${shrinking}>
      <${Name} name=${player.name} />
      ${player.title && html`<em>${player.title}</em>`}
      ${player.level > 0 && html`<small>${text("level", player)}</small>`}
      ${player.stand_in && html`<small>${text("looks.stand_in", player)}</small>`}
    </div>
    <u>${text("looks.change")}</u>
  </button>`;
}

function Lesson({ caption }) {
  const role = caption && caption.key.split(".")[1];
  return html`<${Lead} art=${roles[role] ? html`<${RoleArt} role=${role} />` : html`<${Moon} />`}
    title=${roles[role] ? text(`role-${role}`) : text("lesson")} />`;
}

function GuestHint({ room, you, act }) {
  if (you.watches) return html`<button onClick=${() => act("watch", { watch: false })}>${text("menu.play")}</button>`;
  return html`<p class="status">${you.status === "audience" ? text("audience-no_seat") : text("lobby-guest_hint", room.settings)}</p>`;
}

export function Lobby(party) {
  const { room, you, act, open } = party;
  const { players, cast, caption } = room;
  const count = text("lobby-count", { count: players.length, watching: room.audience.length });
  const isTeaching = room.lesson && caption;
  return html`
    ${you.name && html`<div class="row">
      <${OwnCard} player=${playerNamed(room, you.name)} open=${open} />
      ${playsHere(room, you) && html`<button class="share" onClick=${() => open(Sharers)}>${text("lobby-share", { count: you.seats.length })}</button>`}
    </div>`}
    ${room.lesson ? html`<${Lesson} caption=${caption} />` : html`
      <h2 class="rule" tabindex="-1">${count}</h2>
      <${Scroller} label=${count}>
        <${Roll} players=${players} note=${(player) => (player.host ? text("lobby-host") : phoneNote(player))} />
      <//>`}
    ${you.host && wayOf(room).has_one_phone && players.length < facts.fewest_players
      ? html`<button class="primary" onClick=${() => open(Players)}>${text("lobby-add_players")}</button>`
      : html`<${CastStrip} cast=${cast} label=${you.host ? text("cast.choose") : text("cast.see")} onClick=${() => open(you.host ? Cast : Roles)} />`}
    ${you.host ? html`
      <div class="row tools">
        <button onClick=${() => open(Players)}>${text("players")}</button>
        <button onClick=${() => open(Settings)}>${text("settings")}</button>
        <button onClick=${() => (isTeaching ? act("skip", { caption: caption.id, rest: true }) : act("lesson"))}>
          ${isTeaching ? text("lesson.end") : text("lesson")}
        </button>
      </div>
      <div class="row">
        ${offersBots(room) && html`<button class="add-bot" data-repeats onClick=${() => act("add_bot")}>${text("add_bot")}</button>`}
        ${cast.problem
          ? html`<p class="status" role="status">${cast.problem}</p>`
          : html`<button class="primary" onClick=${() => startGame(party)}>${text("lobby-start")}</button>`}
      </div>`
    : html`<${GuestHint} ...${party} />`}`;
}
