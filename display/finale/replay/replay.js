// What really happened, acted out on the village a chapter at a time.
// Styles describe how a chapter ends and animations lead up to that, so reduced motion leaves a picture that tells it all.
import { facts } from "/shared/facts.js";
import { text } from "/shared/text.js";
import { html, useMemo } from "/shared/ui.js";
import { useCycle } from "../../parts/cycle.js";
import { Fit } from "../../parts/fit.js";
import { Icon } from "../../parts/icon.js";
import { sum } from "../../parts/lists.js";
import { fromServer } from "../../parts/name.js";
import { playerNamed, Portrait } from "../../parts/person.js";
import { highestFirst } from "../../parts/sort.js";
import { timing } from "./acts.js";
import { Green } from "./green.js";
import { Lot, Outcomes } from "./lot.js";
import { em, HEIGHT, pathBetween, ringOf, WIDTH } from "./ring.js";
import { scriptFor, TIME_ICONS } from "./script.js";
import { Trails } from "./trails.js";

// In a bigger village the stamps are small and the green is wide, so each outcome is written there too.
const MOST_FOR_STAMPS_ALONE = 12;
const MOST_ON_THE_GREEN = 5;
// With no voice to keep up with, each outcome stays a little longer.
const LINGER_SECONDS = 1.5;
const rerunSeconds = ({ time }) => facts.chapter_seconds[time] + LINGER_SECONDS;

export const secondsToRerun = (chronicle) => sum(chronicle.map(rerunSeconds));

/** The entries that the green has room for. Deaths come first, and then whatever the bite did. */
function onTheGreen({ players }, entries) {
  const wanted = entries.filter(({ tone }) => !tone || players.length > MOST_FOR_STAMPS_ALONE);
  return highestFirst(wanted, ({ tone, isFatal, isMinor }) => (isMinor ? -1 : 2 * Boolean(isFatal) + (tone === "bite"))).slice(0, MOST_ON_THE_GREEN);
}

function Written({ room, entry: { shows, tone, names, text: worded }, isShown }) {
  if (!isShown) return html`<p class="for-readers">${fromServer(worded)}</p>`;
  return html`
    <p class="replay-aside tone-${tone || "plain"}" style=${timing(shows)}>
      ${names.length === 1 && html`<${Portrait} player=${playerNamed(room, names[0])} />`}<span>${fromServer(worded)}</span>
    </p>`;
}

const Title = ({ room, chapter, entries }) => html`
  <${Fit} class="replay-title">
    <h2 class="headline"><${Icon} name=${TIME_ICONS[chapter.time]} />${text(`time-${chapter.time}`, chapter)}</h2>
    ${highestFirst(entries, ({ shows }) => -shows).map((entry) => html`<${Written} room=${room} entry=${entry} isShown=${onTheGreen(room, entries).includes(entry)} />`)}
  <//>`;

function Village({ room, index }) {
  const { players, finale, settings } = room;
  const chapter = finale.chronicle[index];
  const ring = ringOf(players.length);
  const { gone, turned, acts, entries, counts } = scriptFor(room, index);
  const seatOf = (name) => players.findIndex((player) => player.name === name);
  const asTheyWere = (player) => (player.was && !turned.includes(player.name) ? Object.assign({}, player, { role: player.was }) : player);
  const stampsOn = (name) => entries.filter(({ tone, names }) => tone && names.includes(name));
  const deathOf = (name) => stampsOn(name).find(({ isFatal }) => isFatal);
  const staged = acts.filter(({ who, whom }) => seatOf(who) >= 0 && seatOf(whom) >= 0).map((act) => ({
    act,
    path: pathBetween(ring.places[seatOf(act.who)], ring.places[seatOf(act.whom)], act.bend),
    size: ring.size,
    actor: players[seatOf(act.who)],
    death: deathOf(act.who),
  }));
  return html`
    <div class="replay-village by-${chapter.time} sides-${ring.side}" style=${{ width: em(WIDTH), height: em(HEIGHT) }}>
      <div key="trails ${index}" aria-hidden="true"><${Trails} staged=${staged} ring=${ring} /></div>
      <${Title} key="title ${index}" room=${room} chapter=${chapter} entries=${entries} />
      <ul key="lots" class="replay-lots">
        ${players.map((player, seat) => html`
          <${Lot} key=${player.name} player=${asTheyWere(player)} seat=${seat} ring=${ring} isGone=${gone.includes(player.name)}
            death=${deathOf(player.name)} isOut=${acts.some(({ who, leavesHome }) => leavesHome && who === player.name)} />`)}
      </ul>
      <div key="action ${index}" aria-hidden="true">
        ${staged.map((one) => html`<div class="tone-${one.act.kind}" data-act=${one.act.kind}><${one.act.Draw} ...${one} /></div>`)}
        <ul>
          ${players.map(({ name }, seat) => (counts.has(name) || stampsOn(name).length > 0) && html`
            <${Outcomes} name=${name} seat=${seat} ring=${ring} count=${counts.get(name)} time=${chapter.time}
              rules=${settings.rules} entries=${stampsOn(name)} />`)}
        </ul>
      </div>
    </div>`;
}

/** Shows the chapter last told, or as a rerun all of them in turn. */
export function Replay({ room, page: { isRerun } }) {
  const { chronicle } = room.finale;
  const [turned] = useCycle(isRerun ? chronicle.length : 0, (index) => rerunSeconds(chronicle[index]));
  const index = isRerun ? turned : chronicle.length - 1;
  // Every caption brings a new view, and drawing the village again would cost frames in mid-flight.
  const village = useMemo(() => html`<${Village} room=${room} index=${index} />`, [JSON.stringify([chronicle[index], room.players])]);
  return html`<div class="replay"><${Green} time=${chronicle[index].time} />${village}</div>`;
}
