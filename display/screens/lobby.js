import { houseRulesOn, needsBots } from "/shared/facts.js";
import { text } from "/shared/text.js";
import { html } from "/shared/ui.js";
import { ExplainedCast } from "../parts/cast.js";
import { useCycle } from "../parts/cycle.js";
import { fameBoards } from "../parts/fame.js";
import { Fit } from "../parts/fit.js";
import { Icon } from "../parts/icon.js";
import { Address, JoinCode } from "../parts/join.js";
import { Logo } from "../parts/logo.js";

const FAME_ROWS = { alone: 5, underWifi: 3 };
const FAME_SECONDS = 8;

const Invitation = ({ join, locked }) => html`
  <section class="invitation ${locked ? "locked" : ""}">
    <h2>${locked ? html`<${Icon} name="lock" />${text("join-locked")}` : text("join-scan")}</h2>
    <${JoinCode} join=${join} />
    <${Address} join=${join} />
  </section>`;

const Wifi = ({ wifi }) => html`
  <section class="wifi panel">
    <img src=${wifi.qr} alt=${text("join-wifi.code", wifi)} />
    <p>${text("join-wifi")}<bdi class="name">${wifi.name}</bdi></p>
  </section>`;

const Hint = () => html`
  <section class="hint panel">
    <h2>${text("join-hint")}</h2>
    <ul><li>${text("join-hint.network")}</li><li>${text("join-hint.isolation")}</li><li>${text("join-hint.firewall")}</li></ul>
  </section>`;

function Programme({ room }) {
  const { cast, players, settings, audience, absent } = room;
  const houseRules = houseRulesOn(room).map((name) => text(`setting-${name}`));
  const summary = [text(`choice-rules-${settings.rules}.full`), text(`choice-mode-${settings.mode}`), text("lobby-players", { count: players.length })];
  const castName = cast.saved_as || (cast.custom && cast.id && text(`cast-${cast.id}`));
  if (audience.length) summary.push(text("join-watching", { count: audience.length }));
  if (!players.length) return html`<p class="programme panel">${text("lobby-empty")}</p>`;
  return html`
    <section class="programme panel">
      <p class="eyebrow">${summary.map((part, index) => [index > 0 && " · ", html`<span>${part}</span>`])}</p>
      ${castName && html`<h2 class="cast-title"><bdi>${castName}</bdi></h2>`}
      <${ExplainedCast} room=${room} />
      ${houseRules.length > 0 && html`<p class="house-rules">${houseRules.join(" · ")}</p>`}
      <p class=${cast.problem ? "problem" : "ready"}>${cast.problem || text("lobby-ready")}</p>
      ${needsBots(room) ? html`<p class="warning">${text("lobby-bots")}</p>` : cast.warning && html`<p class="warning">${cast.warning}</p>`}
      ${absent.no_phone.length > 0 && html`<p class="warning">${text("lobby-no_phone_yet", { count: absent.no_phone.length })}</p>`}
    </section>`;
}

export function Lobby({ room, you: { join, fame, code } }) {
  // A pairing code takes the room of the boards, for the minute that it shows.
  const boards = code ? [] : fameBoards(fame, join.wifi ? FAME_ROWS.underWifi : FAME_ROWS.alone);
  const [board] = useCycle(boards.length, FAME_SECONDS);
  return html`
    <div class="lobby ${room.players.length ? "peopled" : ""}">
      <${Invitation} join=${join} locked=${room.settings.locked} />
      <${Fit} class="lobby-middle"><${Logo} />${join.hint ? html`<${Hint} />` : html`<${Programme} room=${room} />`}<//>
      ${(join.wifi || boards.length > 0) && html`
        <${Fit} class="lobby-side">${join.wifi && html`<${Wifi} wifi=${join.wifi} />`}${boards[board]}<//>`}
    </div>`;
}
