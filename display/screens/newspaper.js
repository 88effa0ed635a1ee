// The morning's front page, set in type as the voice tells it. Its size is fixed, so nothing moves to make room for a death.
import { living } from "/shared/players.js";
import { text, textIfAny } from "/shared/text.js";
import { html } from "/shared/ui.js";
import { TruthLabel } from "../parts/card.js";
import { Fit } from "../parts/fit.js";
import { Icon } from "../parts/icon.js";
import { fromServer, Name, sentence } from "../parts/name.js";
import { playerNamed, Portrait } from "../parts/person.js";

const CRESTS = { oracle: "eye" };
const DEATHS_A_ROW = 3;
const ITEMS_BESIDE_A_RUMOUR = 2;

const Obituary = ({ player, cause }) => html`
  <${Fit} class="obituary">
    <${Portrait} player=${player} dead />
    <div class="obituary-words">
      <h4><${Name} name=${player.name} /></h4>
      <p>${textIfAny(`obituary-${cause}`) || text("obituary-untold")}</p>
    </div>
    <${TruthLabel} player=${player} />
  <//>`;

const Woodcut = ({ rules, quiet }) => html`
  <div class="woodcut">
    ${quiet ? html`<${Icon} name="sun" /><p>${text(`paper-${rules}.quiet_text`)}</p>` : html`<span class="awaited"><${Icon} name="hourglass" /></span>`}
  </div>`;

const Item = ({ heading, text: words }) => html`<${Fit} class="item"><h4>${heading}</h4><p>${fromServer(words)}</p><//>`;

const Rumour = ({ player }) => html`
  <${Fit} class="item rumour" breaks>
    <${Portrait} player=${player} />
    <div><h4>${text("rumour")}</h4><p>${sentence("rumour.text", { name: player.name })}</p></div>
  <//>`;

function headlineOf(rules, quiet, deaths) {
  if (deaths.length) return text(`paper-${rules}.deaths`, { count: deaths.length });
  return quiet ? text(`paper-${rules}.quiet`) : text(`paper-${rules}.awaited`);
}

export function Newspaper({ room }) {
  const { rules } = room.settings;
  const { quiet, deaths, rumour } = room.news || { quiet: false, deaths: [] };
  const headline = headlineOf(rules, quiet, deaths);
  const crest = html`<${Icon} name=${CRESTS[rules] || "bat"} />`;
  // The small items give way: one to a rumour, and all to a second row of the dead.
  const isFull = deaths.length > DEATHS_A_ROW;
  const fitToPrint = room.paper.filter(({ names }) => !deaths.some(({ name }) => names.includes(name)));
  const items = isFull ? [] : fitToPrint.slice(0, rumour ? ITEMS_BESIDE_A_RUMOUR : undefined);
  return html`
    <section class="newspaper paper-${rules}">
      <h2 class="masthead">${crest}${text(`paper-${rules}`)}${crest}</h2>
      <p class="dateline">
        <span>${text("dateline-issue", room.phase)}</span><span>${text(`paper-${rules}.motto`)}</span>
        <span>${quiet || deaths.length ? text("dateline-alive", { count: living(room).length }) : text(`paper-${rules}.price`)}</span>
      </p>
      <h3 class="splash" key=${headline}>${headline}</h3>
      <div class="columns front ${deaths.length > 1 ? "several" : ""} ${isFull ? "full" : ""}">
        ${deaths.map(({ name, cause }) => html`<${Obituary} key=${`of ${name}`} player=${playerNamed(room, name)} cause=${cause} />`)}
        ${!deaths.length && html`<${Woodcut} rules=${rules} quiet=${quiet} />`}
      </div>
      ${(items.length > 0 || rumour) && html`
        <div class="columns items ${isFull ? "slim" : ""}">
          ${items.map((item) => html`<${Item} ...${item} />`)}
          ${rumour && html`<${Rumour} key="rumour" player=${playerNamed(room, rumour)} />`}
        </div>`}
    </section>`;
}
