import { Charm, Face, RoleArt } from "../../shared/art.js";
import { sides } from "../../shared/facts.js";
import { fullyKnownAs } from "../../shared/players.js";
import { text, textIfAny } from "../../shared/text.js";
import { html, useState } from "../../shared/ui.js";
import { Points } from "../afterlife/prophecy.js";
import { Chronicle } from "../chronicle.js";
import { NoXp } from "../no-xp.js";
import { Icon, Lead, Moon, names, Portrait, Roll, Scroller } from "../parts.js";
import { startGame } from "../sheets/absent.js";

function Roles({ room }) {
  const won = ({ name }) => room.finale.winners.includes(name);
  const note = (player) => [won(player) && html`<${Icon} icon="crown" /><span class="for-readers">${text("winner")}</span>`, fullyKnownAs(player)];
  return html`<${Roll} players=${room.players.filter(won).concat(room.players.filter((player) => !won(player)))} note=${note} />`;
}

const Extra = ({ reason }) => textIfAny(`extra-${reason}`) && html`<article class="paper chapter">
  <h3>${text("extra")}</h3><h4>${text(`extra-${reason}`)}</h4><p>${text(`extra-${reason}.text`)}</p>
</article>`;

const Story = ({ room: { finale } }) => html`<${Extra} reason=${finale.reason} /><${Chronicle} chronicle=${finale.chronicle} />`;

const AboutPlayer = ({ room, name, children }) =>
  html`<div class="item"><${Portrait} room=${room} name=${name} /><div>${names([name])}${children}</div></div>`;

const Gain = ({ gain }) => html`<small>${text("gain", gain)}</small>${gain.titles.map((title) => html`<em>${text("gain.title", { title })}</em>`)}`;

const OwnProphecies = ({ prophecy }) => html`<div class="standing">
  <${Charm} kind="crystal" />
  <div>
    <b>${text("prophets.right", prophecy)}</b>
    ${prophecy.gain && html`<${Gain} gain=${prophecy.gain} />`}
  </div>
  <${Points} prophecy=${prophecy} />
</div>`;

const BestProphet = ({ prophet }) => html`<div class="item">
  <${Face} face=${prophet.face} /><div>${names([prophet.name])}<h3>${text("prophets")}</h3><small>${text("prophets.points", prophet)}</small></div>
</div>`;

function Awards({ room, you }) {
  const ranked = room.finale.gains.slice().sort((a, b) => b.xp - a.xp);
  const gains = (isOwn) => ranked.filter(({ name }) => you.seats.some((seat) => seat.name === name) === isOwn)
    .map((gain) => html`<${AboutPlayer} room=${room} name=${gain.name}><${Gain} gain=${gain} /><//>`);
  return html`${gains(true)}
    <${NoXp} room=${room} />
    ${you.prophecy && html`<${OwnProphecies} prophecy=${you.prophecy} />`}
    ${room.finale.prophets.slice(0, 1).map((prophet) => html`<${BestProphet} prophet=${prophet} />`)}
    ${room.finale.awards.map((award) => html`<${AboutPlayer} room=${room} name=${award.name}><h3>${award.title}</h3><small>${award.text}</small><//>`)}
    ${gains(false)}`;
}

const TABS = { roles: Roles, story: Story, awards: Awards };

export function Finale({ room, you, act, open }) {
  const [tab, setTab] = useState("roles");
  const { side, reason, winners, chronicle, awards, prophets, gains } = room.finale || {};
  const Tab = TABS[tab];
  if (!reason) return html`<${Lead} art=${html`<${Moon} />`} title=${text("game_over")} hint=${text("listen")} />`;
  const told = { roles: true, story: chronicle.length, awards: awards.length + prophets.length + gains.length };
  return html`
    <div class="banner">
      ${side && html`<${RoleArt} role=${sides[side].emblem} />`}
      <div>
        <h2 tabindex="-1">${side ? text(`side-${side}.wins`) : text("no_winner")}</h2>
        <p>${text(`reason-${reason}`)}</p>
        ${you.status === "seated" && winners.includes(you.name) && html`<b>${text("finale-you_won")}</b>`}
      </div>
    </div>
    <div class="row choice">
      ${Object.keys(TABS).map((key) => html`<button aria-pressed=${key === tab} disabled=${!told[key]} onClick=${() => setTab(key)}>${text(`tab-${key}`)}</button>`)}
    </div>
    <${Scroller} key=${tab} label=${text(`tab-${tab}`)}><${Tab} room=${room} you=${you} /><//>
    ${you.host ? html`<div class="row">
      <button onClick=${() => act("lobby")}>${text("finale-lobby")}</button>
      <button class="primary" onClick=${() => startGame({ room, you, act, open })}>${text("finale-rematch")}</button>
    </div>` : html`<p class="status">${text("finale-guest_hint")}</p>`}`;
}
