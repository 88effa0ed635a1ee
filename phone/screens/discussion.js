import { Face } from "../../shared/art.js";
import { readinessOf, talkOfToday } from "../../shared/discussion.js";
import { canAddTime, wayOf } from "../../shared/facts.js";
import { text } from "../../shared/text.js";
import { html } from "../../shared/ui.js";
import { dawnsIn } from "../box.js";
import { deadPrompt, isOut, playsHere } from "../own-seats.js";
import { Clock, Icon, Moon } from "../parts.js";
import { Prompt, readingPrompt } from "../prompt.js";
import { Evidence } from "../sheets/evidence.js";
import { Tell, tellers } from "../sheets/tell.js";
import { Bubble } from "../talk.js";
import { Paper } from "./news.js";

function ReadyToggle({ room, you, act }) {
  const isReady = you.seats.some(({ name }) => room.ready_to_vote.includes(name));
  return html`<button aria-pressed=${isReady} onClick=${() => act("ready_to_vote", { ready: !isReady })}>
    ${isReady && html`<${Icon} icon="tick" />`}${text("discussion-ready")}
  </button>`;
}

// Everyone alive has something to read or nobody does, so this tells a neighbour nothing.
function hasUnreadDawn({ secret }, hold) {
  if (!secret || dawnsIn(secret) <= hold.dawnsRead.current) return false;
  return secret.clues.slice(-1).every(({ names }) => names.length > 0);
}

export function Discussion({ room, you, link, act, open, hold }) {
  const prompt = isOut(room, you) ? deadPrompt(room, you) : hasUnreadDawn(you, hold) ? readingPrompt(room) : "discussion";
  // Round one phone, people just say that they are ready.
  const countsReady = !wayOf(room).has_one_phone;
  const readiness = readinessOf(room);
  const [said] = talkOfToday(room).slice(-1);
  return html`
    <div class="prompt"><${Prompt} prompt=${prompt} art=${!room.clock && html`<${Moon} />`}>
      <${Clock} link=${link} />
      ${countsReady && (you.host || readiness.isAll) && html`<b class="readiness">${readiness.words}</b>`}
    <//></div>
    ${said ? html`<div class="latest-talk" aria-live="polite"><${Bubble} key=${said.id} room=${room} said=${said} /></div>`
      : room.news && html`<${Paper} room=${room} />`}
    <button class="village" onClick=${() => open(Evidence)}>
      <div>${room.players.map(({ face, alive }) => html`<${Face} face=${face} dead=${!alive} />`)}</div>${text("evidence.open")}
    </button>
    <div class="row talk-tools">
      ${countsReady && playsHere(room, you) && !isOut(room, you) && html`<${ReadyToggle} room=${room} you=${you} act=${act} />`}
      ${tellers(room, you).length > 0 && html`<button onClick=${() => open(Tell)}>${text("tell")}</button>`}
      ${you.host && canAddTime(room) && html`<button onClick=${() => act("add_time")}>${text("add_time")}</button>`}
    </div>`;
}
